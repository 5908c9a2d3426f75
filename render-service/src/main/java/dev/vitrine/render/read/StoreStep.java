package dev.vitrine.render.read;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a hash from one Redis, or aggregates a record's atoms on the spot. */
final class StoreStep extends Step {
    private final Store store;
    private final Schema schema;
    private final Deadlines deadlines;
    private final Executor slowWork;

    StoreStep(Tier tier, Store store, Schema schema, Deadlines deadlines, Executor slowWork) {
        super(tier);
        this.store = store;
        this.schema = schema;
        this.deadlines = deadlines;
        this.slowWork = slowWork;
    }

    @Override
    boolean admits(Attempt attempt) {
        return !attempt.deadline().hasPassed();
    }

    @Override
    CompletableFuture<Optional<Found>> ask(Attempt attempt) {
        Address<?> address = attempt.address();
        if (tier == Tier.ATOMS && address.key() instanceof Key.Views(RecordId id)) {
            return atomsOf(id, attempt)
                    .thenComposeAsync(own -> own.isEmpty() ? NO_ANSWER : aggregate(own.get(), attempt), slowWork);
        }
        var read =
                address.field() instanceof String field ? store.read(address.key(), field) : store.read(address.key());
        return inTime(read, attempt)
                .thenApply(stored -> stored.stamp() instanceof Stamp stamp
                        ? Optional.of(new Found(
                                tier,
                                stamp.digest(),
                                stamp.version(),
                                stamp.changedAt(),
                                stored.unpackedSize(),
                                stored::values))
                        : Optional.empty());
    }

    private CompletableFuture<Stored> inTime(CompletableFuture<Stored> read, Attempt attempt) {
        deadlines.watch(read, attempt.deadline(), tier == Tier.REPLICA);
        return read;
    }

    /** A record's atoms, of which none is missing. */
    private record Atoms(Kind kind, Stored stored) {
        Optional<Map<String, @Nullable Object>> join() {
            return kind.join(stored.values());
        }

        Stream<Stamp> stamps() {
            return kind.dimensions().stream().flatMap(dimension -> Stream.ofNullable(stored.stamp(dimension)));
        }
    }

    private CompletableFuture<Optional<Atoms>> atomsOf(RecordId id, Attempt attempt) {
        Kind kind = schema.kind(id.kind());
        return inTime(store.read(new Key.Atoms(id)), attempt)
                .thenApply(stored -> kind.missing(stored.fields(), stored.unknown(kind.dimensions()))
                                .isEmpty()
                        ? Optional.of(new Atoms(kind, stored))
                        : Optional.empty());
    }

    private CompletableFuture<Optional<Found>> aggregate(Atoms own, Attempt attempt) {
        Optional<Map<String, @Nullable Object>> record = own.join();
        Optional<RecordId> parent = record.flatMap(own.kind()::parentOf);
        if (parent.isEmpty()) return completedFuture(Optional.of(found(own, record, Optional.empty())));
        return atomsOf(parent.get(), attempt)
                .thenApplyAsync(shared -> shared.map(_ -> found(own, record, shared)), slowWork);
    }

    private Found found(Atoms own, Optional<Map<String, @Nullable Object>> record, Optional<Atoms> parent) {
        List<Stamp> stamps = Stream.concat(own.stamps(), parent.stream().flatMap(Atoms::stamps))
                .toList();
        Kind.Complete complete = record.map(fields -> own.kind().complete(fields, parent.flatMap(Atoms::join)))
                .orElse(Kind.Complete.GONE);
        return Found.of(
                tier,
                own.kind().viewsOf(complete),
                stamps.stream().mapToLong(Stamp::version).max().orElseThrow(),
                stamps.stream().mapToLong(Stamp::changedAt).max().orElseThrow());
    }
}
