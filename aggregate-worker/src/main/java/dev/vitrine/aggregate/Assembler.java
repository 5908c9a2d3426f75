package dev.vitrine.aggregate;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Puts records together from their atoms, and those of the records that they inherit from, as they are now. */
@Component
class Assembler {
    private final Schema schema;
    private final Store store;

    Assembler(Schema schema, Store store) {
        this.schema = schema;
        this.store = store;
    }

    /**
     * A missing atom is unknown, not empty. Its record is left out, and comes back once the atom has been fetched.
     *
     * @param missing what has to be fetched first
     */
    record Assembly(Map<RecordId, Kind.Complete> records, Set<Change> missing) {}

    Assembly assemble(Collection<RecordId> ids) {
        Set<Change> missing = new LinkedHashSet<>();
        var own = join(ids, missing);
        Map<RecordId, RecordId> parentIds = new HashMap<>();
        own.forEach(
                (id, record) -> record.flatMap(kindOf(id)::parentOf).ifPresent(parent -> parentIds.put(id, parent)));
        // First, so that a change to a parent is either read below or finds these among its members.
        var heirs = new Memberships();
        parentIds.forEach((id, parent) -> heirs.add(parent, id));
        heirs.apply(store::addMembers);
        var parents = join(new HashSet<>(parentIds.values()), missing);

        Map<RecordId, Kind.Complete> records = new HashMap<>();
        for (RecordId id : own.keySet()) {
            Optional<Map<String, @Nullable Object>> record = requireNonNull(own.get(id));
            Optional<Map<String, @Nullable Object>> parent = Optional.empty();
            if (parentIds.containsKey(id)) parent = parents.get(parentIds.get(id));
            if (record.isEmpty()) records.put(id, Kind.Complete.GONE);
            else if (parent != null) records.put(id, kindOf(id).complete(record.get(), parent));
        }
        return new Assembly(records, missing);
    }

    private Map<RecordId, Optional<Map<String, @Nullable Object>>> join(Collection<RecordId> ids, Set<Change> missing) {
        Map<RecordId, CompletableFuture<Stored>> reads = new HashMap<>();
        ids.forEach(id -> reads.put(id, store.read(new Key.Atoms(id))));
        Map<RecordId, Optional<Map<String, @Nullable Object>>> records = new HashMap<>();
        reads.forEach((id, read) -> {
            Stored atoms = read.join();
            Kind kind = kindOf(id);
            List<String> dimensions = kind.missing(atoms.fields(), atoms.unknown(kind.dimensions()));
            if (dimensions.isEmpty()) records.put(id, kind.join(atoms.values()));
            dimensions.forEach(dimension -> missing.add(Change.of(id, dimension)));
        });
        return records;
    }

    private Kind kindOf(RecordId id) {
        return schema.kind(id.kind());
    }
}
