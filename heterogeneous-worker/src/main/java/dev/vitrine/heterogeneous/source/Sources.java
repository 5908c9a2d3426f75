package dev.vitrine.heterogeneous.source;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Fetch;
import dev.vitrine.catalog.IdListing;
import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.catalog.Source;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.catalog.Upstream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads records where they live, in batches and concurrently. Silence is never taken for a deletion. */
@Component
public class Sources {
    /** What is not asked by then is put off, before Kafka takes the consumer for dead. */
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    private final Schema schema;
    private final Gates gates;
    private final Intake intake;
    private final Clock clock;

    Sources(Schema schema, Gates gates, Intake intake, Clock clock) {
        this.schema = schema;
        this.gates = gates;
        this.intake = intake;
        this.clock = clock;
    }

    private record Want(String kind, List<String> dimensions) {}

    /** The dimensions that one fetch serves. */
    private record Part(String kind, @Nullable Fetch fetch, List<String> dimensions, boolean primary) {}

    /** The present state of some dimensions of each record. */
    public Map<RecordId, Answer.Outcome> fetch(Map<RecordId, List<String>> wanted) {
        Map<Want, List<String>> idsByWant = new HashMap<>();
        wanted.forEach((id, dimensions) -> idsByWant
                .computeIfAbsent(new Want(id.kind(), dimensions), _ -> new ArrayList<>())
                .add(id.id()));
        Instant deadline = clock.instant().plus(PATIENCE);
        Map<RecordId, Answer.Outcome> outcomes = new ConcurrentHashMap<>();
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            idsByWant.entrySet().stream()
                    .flatMap(want -> partsOf(want.getKey())
                            .map(part -> CompletableFuture.runAsync(
                                    () -> fetch(part, want.getValue(), deadline, outcomes), threads)))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        return outcomes;
    }

    public Answer.Outcome fetch(RecordId id) {
        return requireNonNull(
                fetch(Map.of(id, schema.kind(id.kind()).dimensions())).get(id));
    }

    /** One page of a kind's ids. {@code after} is null for the first. */
    public Upstream.Ids list(String kind, @Nullable String after) {
        IdListing listing = schema.kind(kind).list();
        Gate gate = gates.named(listing == null ? Source.BUILT_IN : listing.from());
        try {
            Upstream.Ids page = gate.call(() -> gate.connector.list(kind, listing, after));
            if (after != null && after.equals(page.next()))
                throw SourceFailure.ofSource("gave the same page of ids again");
            return page;
        } catch (SourceFailure failure) {
            throw Refusal.unavailable(describe(gate, failure));
        }
    }

    public List<Pipeline.SourceState> states() {
        return gates.all().stream().map(Gate::state).toList();
    }

    public static String nameOf(@Nullable Fetch fetch) {
        return fetch == null ? Source.BUILT_IN : fetch.from();
    }

    private Stream<Part> partsOf(Want want) {
        Kind kind = schema.kind(want.kind());
        Map<@Nullable Fetch, List<String>> byFetch = new HashMap<>();
        want.dimensions()
                .forEach(dimension -> byFetch.computeIfAbsent(kind.fetchOf(dimension), _ -> new ArrayList<>())
                        .add(dimension));
        return byFetch.entrySet().stream()
                .map(part -> new Part(
                        want.kind(),
                        part.getKey(),
                        part.getValue(),
                        Objects.equals(part.getKey(), kind.fetchOf(Kind.BASE))));
    }

    private void fetch(Part part, List<String> ids, Instant deadline, Map<RecordId, Answer.Outcome> outcomes) {
        Gate gate = gates.named(nameOf(part.fetch()));
        ids.stream()
                .gather(Gatherers.windowFixed(
                        part.fetch() instanceof Fetch fetch ? fetch.batch() : RecordId.MAX_PER_CALL))
                .gather(Gatherers.mapConcurrent(gate.width, batch -> ask(gate, part, batch, deadline)))
                .forEach(answers -> answers.forEach((id, answer) -> {
                    var record = new RecordId(part.kind(), id);
                    outcomes.merge(record, outcome(record, part, answer), Sources::combine);
                }));
    }

    /** Halves a batch that one of its records may have spoilt. If they all fail, the breaker soon ends that. */
    private Map<String, Answer> ask(Gate gate, Part part, List<String> ids, Instant deadline) {
        Map<String, Answer> answers = HashMap.newHashMap(ids.size());
        try {
            if (clock.instant().isAfter(deadline))
                throw SourceFailure.ofSource("is too slow for so many records at once");
            Map<String, Answer> given =
                    gate.call(() -> gate.connector.fetch(part.kind(), part.fetch(), part.dimensions(), ids));
            var silence = new Answer.Unanswered(
                    "The source " + gate.name + " neither gave this record nor said that it does not exist.", true);
            ids.forEach(id -> answers.put(id, given.getOrDefault(id, silence)));
        } catch (SourceFailure failure) {
            if (ids.size() > 1 && failure.scope != SourceFailure.Scope.SOURCE) {
                answers.putAll(ask(gate, part, ids.subList(0, ids.size() / 2), deadline));
                answers.putAll(ask(gate, part, ids.subList(ids.size() / 2, ids.size()), deadline));
            } else {
                Answer answer = failure.scope == SourceFailure.Scope.RECORD
                        ? new Answer.Bad(describe(gate, failure))
                        : new Answer.Unanswered(
                                describe(gate, failure), failure.scope == SourceFailure.Scope.REQUEST && gate.isWell());
                ids.forEach(id -> answers.put(id, answer));
            }
        }
        return answers;
    }

    private Answer.Outcome outcome(RecordId id, Part part, Answer answer) {
        Kind kind = schema.kind(id.kind());
        try {
            return switch (answer) {
                case Answer.Item item ->
                    new Answer.Atoms(
                            kind.split(
                                    part.fetch() == null
                                            ? item.fields()
                                            : intake.admit(id, item.fields(), part.dimensions()),
                                    part.dimensions()),
                            item.version() instanceof String version ? forEachDimension(part, version) : Map.of(),
                            Map.of());
                case Answer.Gone gone
                when !part.primary() ->
                    new Answer.Atoms(kind.split(Map.of(), part.dimensions()), Map.of(), forEachDimension(part, gone));
                case Answer.Outcome outcome -> outcome;
            };
        } catch (Refusal refusal) {
            return new Answer.Bad(refusal.getMessage());
        }
    }

    /** A record that is gone needs nothing else; otherwise it needs every part. */
    private static Answer.Outcome combine(Answer.Outcome one, Answer.Outcome other) {
        if (one instanceof Answer.Atoms a && other instanceof Answer.Atoms b) {
            return new Answer.Atoms(
                    union(a.atoms(), b.atoms()), union(a.versions(), b.versions()), union(a.absent(), b.absent()));
        }
        return one instanceof Answer.Atoms
                        || other instanceof Answer.Gone
                        || (one instanceof Answer.Bad && other instanceof Answer.Unanswered)
                ? other
                : one;
    }

    private static <T> Map<String, T> union(Map<String, T> one, Map<String, T> other) {
        Map<String, T> both = new HashMap<>(one);
        both.putAll(other);
        return both;
    }

    private static <T> Map<String, T> forEachDimension(Part part, T value) {
        return part.dimensions().stream().collect(Collectors.toMap(dimension -> dimension, _ -> value));
    }

    private static String describe(Gate gate, SourceFailure failure) {
        return "The source " + gate.name + " " + failure.getMessage() + ".";
    }
}
