package dev.vitrine.render.read;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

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
            Kind kind = schema.kind(id.kind());
            return inTime(store.read(new Key.Atoms(id)), attempt)
                    .thenCompose(atoms -> atoms.unknown(kind.dimensions()).isEmpty()
                            ? CompletableFuture.supplyAsync(() -> Optional.of(aggregate(kind, atoms)), slowWork)
                            : NO_ANSWER);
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

    private Found aggregate(Kind kind, Stored atoms) {
        long asOf = 0;
        long changedAt = 0;
        for (String dimension : kind.dimensions()) {
            Stamp stamp = requireNonNull(atoms.stamp(dimension));
            asOf = Math.max(asOf, stamp.version());
            changedAt = Math.max(changedAt, stamp.changedAt());
        }
        return Found.of(tier, kind.aggregate(atoms.values()), asOf, changedAt);
    }
}
