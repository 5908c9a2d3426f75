package dev.vitrine.heterogeneous;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.lanes.LaneHandler;
import dev.vitrine.lanes.Lanes;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Store;
import dev.vitrine.store.Writer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.stereotype.Component;

/** Fetches the dimensions that a batch of messages names, writes their atoms, and tells the aggregate worker. */
@Component
class AtomWriter implements LaneHandler {
    private final Schema schema;
    private final Sources sources;
    private final Writer writer;
    private final Lanes lanes;

    AtomWriter(Schema schema, Sources sources, Store store, Lanes lanes) {
        this.schema = schema;
        this.sources = sources;
        this.writer = new Writer(store);
        this.lanes = lanes;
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
        Map<RecordId, Set<String>> changed = new LinkedHashMap<>();
        for (Change change : changes) {
            changed.computeIfAbsent(change.record(), _ -> new TreeSet<>())
                    .addAll(
                            change.dimension() == null
                                    ? schema.kind(change.kind()).dimensions()
                                    : List.of(change.dimension()));
        }
        List<Slot> slots = changed.entrySet().stream()
                .map(record -> new Slot(new Key.Atoms(record.getKey()), List.copyOf(record.getValue())))
                .toList();
        writer.write(slots, this::fetch);
        lanes.send(Topic.ATOMS, lane, changed.keySet().stream().map(Change::of).toList());
    }

    private Map<Slot, Map<String, byte[]>> fetch(List<Slot> slots) {
        var records = sources.fetch(slots.stream()
                .map(slot -> new Sources.Wanted(idOf(slot), slot.fields()))
                .toList());
        Map<Slot, Map<String, byte[]>> atoms = new HashMap<>();
        for (Slot slot : slots) {
            Kind kind = schema.kind(idOf(slot).kind());
            atoms.put(
                    slot,
                    requireNonNull(records.get(idOf(slot)))
                            .map(record -> kind.split(record, slot.fields()))
                            .orElse(Map.of()));
        }
        return atoms;
    }

    private static RecordId idOf(Slot slot) {
        return ((Key.Atoms) slot.key()).id();
    }
}
