package dev.vitrine.heterogeneous.atoms;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.catalog.Source;
import dev.vitrine.heterogeneous.PipelineSettings;
import dev.vitrine.heterogeneous.source.Answer;
import dev.vitrine.heterogeneous.source.Sources;
import dev.vitrine.lanes.Failed;
import dev.vitrine.lanes.LaneHandler;
import dev.vitrine.lanes.Lanes;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import dev.vitrine.store.Writer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Fetches the dimensions that a batch of messages names, writes their atoms, and tells the aggregate worker. A record
 * that cannot be written now is put off or set aside, and holds up no other.
 */
@Component
class AtomWriter implements LaneHandler {
    /** So large a refresh, of which nothing is answered, waits in its own topic: there may be a million more. */
    private static final int WAITS_IN_PLACE = 100;
    /** A replica that is behind says "not found" of a new record, and gives no version to tell by. */
    private static final int LOOKS_AFTER_NOT_FOUND = 10;

    private final Schema schema;
    private final Sources sources;
    private final Store store;
    private final Lanes lanes;
    private final Deletions deletions;
    private final Witnesses witnesses;
    private final int tries;

    AtomWriter(
            Schema schema,
            Sources sources,
            Store store,
            Lanes lanes,
            Deletions deletions,
            Witnesses witnesses,
            PipelineSettings settings) {
        this.schema = schema;
        this.sources = sources;
        this.store = store;
        this.lanes = lanes;
        this.deletions = deletions;
        this.witnesses = witnesses;
        this.tries = settings.tries();
    }

    @Override
    public Topic topic() {
        return Topic.CHANGES;
    }

    @Override
    public void check(Change change) {
        schema.check(change);
    }

    @Override
    public void handle(Lane lane, List<Change> changes) {
        new Batch(lane, changes.stream().collect(Collectors.groupingBy(Change::record))).run();
    }

    private final class Batch {
        private final Lane lane;
        private final Map<RecordId, List<Change>> changes;
        private final Set<RecordId> toFetchWhole = new HashSet<>();
        private final Set<Change> later = new LinkedHashSet<>();
        private final Map<Change, String> failed = new LinkedHashMap<>();

        Batch(Lane lane, Map<RecordId, List<Change>> changes) {
            this.lane = lane;
            this.changes = changes;
        }

        void run() {
            var writer = new Writer(store);
            Set<Slot> written = new HashSet<>(
                    writer.write(changes.keySet().stream().map(this::named).toList(), this::read)
                            .keySet());
            written.addAll(writer.write(toFetchWhole.stream().map(this::whole).toList(), this::read)
                    .keySet());
            lanes.send(
                    Topic.ATOMS,
                    lane,
                    written.stream().map(slot -> Change.of(idOf(slot))).toList());
            lanes.sendLater(lane, later);
            lanes.fail(failed.entrySet().stream()
                    .map(each -> Failed.of(lane, each.getKey(), each.getValue()))
                    .toList());
        }

        private Slot named(RecordId id) {
            Set<@Nullable String> named = new HashSet<>();
            changesOf(id).forEach(change -> named.add(change.dimension()));
            Slot whole = whole(id);
            return named.contains(null)
                    ? whole
                    : new Slot(
                            whole.key(),
                            whole.fields().stream().filter(named::contains).toList());
        }

        private Slot whole(RecordId id) {
            return new Slot(new Key.Atoms(id), schema.kind(id.kind()).dimensions());
        }

        private Map<Slot, Map<String, byte[]>> read(List<Slot> slots) {
            Map<RecordId, Answer.Outcome> outcomes =
                    sources.fetch(slots.stream().collect(Collectors.toMap(AtomWriter::idOf, Slot::fields)));
            if (lane == Lane.REFRESH && slots.size() >= WAITS_IN_PLACE) requireAnyAnswer(outcomes.values());
            Map<Slot, Map<String, byte[]>> atoms = new HashMap<>();
            Map<Slot, Map<String, Answer.Gone>> losses = new HashMap<>();
            for (Slot slot : slots) {
                RecordId id = idOf(slot);
                Answer.Outcome outcome = requireNonNull(outcomes.get(id));
                Map<String, Answer.Gone> absent = absentFrom(outcome);
                if (!absent.isEmpty() && !slot.equals(whole(id))) {
                    // Whether it is gone, or only lacks this dimension, is settled for all its atoms in one write.
                    toFetchWhole.add(id);
                } else if (accept(id, outcome)) {
                    atoms.put(slot, outcome instanceof Answer.Atoms found ? found.atoms() : Map.of());
                    if (absent.values().stream().anyMatch(gone -> !gone.source().equals(Source.BUILT_IN)))
                        losses.put(slot, absent);
                }
            }
            atoms.keySet().removeAll(held(losses));
            atoms.forEach((slot, values) -> witnesses.note(
                    idOf(slot), !values.isEmpty() && slot.fields().contains(Kind.BASE)));
            return atoms;
        }

        /** Whether the outcome is to be written. */
        private boolean accept(RecordId id, Answer.Outcome outcome) {
            switch (outcome) {
                case Answer.Atoms found -> {
                    if (changesOf(id).stream().noneMatch(change -> Versions.isBehind(found, change))) return true;
                    for (Change change : changesOf(id)) {
                        if (!Versions.isBehind(found, change)) later.add(change);
                        else putOff(change, "The source is still behind version " + change.version() + ".");
                    }
                }
                case Answer.Gone _ -> {
                    changesOf(id).stream()
                            .filter(change -> change.version() != null && change.timesPutOff() < LOOKS_AFTER_NOT_FOUND)
                            .forEach(change -> later.add(change.putOff()));
                    return true;
                }
                case Answer.Bad bad -> changesOf(id).forEach(change -> failed.put(change.afresh(), bad.cause()));
                case Answer.Unanswered silence
                when silence.sourceIsWell() -> changesOf(id).forEach(change -> putOff(change, silence.cause()));
                case Answer.Unanswered _ -> later.addAll(changesOf(id));
            }
            return false;
        }

        private void putOff(Change change, String cause) {
            if (change.timesPutOff() < tries) later.add(change.putOff());
            else failed.put(change.afresh(), cause);
        }

        /** Sets aside the writes that would take away more than their source may. */
        private Set<Slot> held(Map<Slot, Map<String, Answer.Gone>> losses) {
            Map<Slot, CompletableFuture<Stored>> reads = new HashMap<>();
            losses.keySet().forEach(slot -> reads.put(slot, store.read(slot.key())));
            Map<Answer.Gone, Set<RecordId>> real = new HashMap<>();
            losses.forEach((slot, absent) -> {
                Map<String, byte[]> present =
                        requireNonNull(reads.get(slot)).join().values();
                absent.forEach((dimension, gone) -> {
                    if (present.get(dimension) instanceof byte[] atom
                            && !Json.readObject(atom).isEmpty()) {
                        real.computeIfAbsent(gone, _ -> new HashSet<>()).add(idOf(slot));
                    }
                });
            });
            Set<Slot> held = new HashSet<>();
            real.forEach((gone, ids) -> {
                if (deletions.admit(gone.source(), ids, gone.doubtful())) return;
                for (RecordId id : ids) {
                    held.add(whole(id));
                    failed.put(
                            Change.of(id),
                            "The source " + gone.source() + " no longer has this record, and its deletions are held.");
                }
            });
            return held;
        }

        private List<Change> changesOf(RecordId id) {
            return requireNonNull(changes.get(id));
        }
    }

    private static Map<String, Answer.Gone> absentFrom(Answer.Outcome outcome) {
        if (outcome instanceof Answer.Gone gone) return Map.of(Kind.BASE, gone);
        return outcome instanceof Answer.Atoms found ? found.absent() : Map.of();
    }

    private static void requireAnyAnswer(Collection<Answer.Outcome> outcomes) {
        if (outcomes.stream().allMatch(each -> each instanceof Answer.Unanswered silence && !silence.sourceIsWell())) {
            throw Refusal.unavailable(((Answer.Unanswered) outcomes.iterator().next()).cause());
        }
    }

    private static RecordId idOf(Slot slot) {
        return ((Key.Atoms) slot.key()).id();
    }
}
