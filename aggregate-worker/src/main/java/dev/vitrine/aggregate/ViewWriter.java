package dev.vitrine.aggregate;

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
import dev.vitrine.store.Stored;
import dev.vitrine.store.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

/** Builds the views of each record that a batch names, from its atoms as they are now, and announces them. */
@Component
class ViewWriter implements LaneHandler {
    private final Schema schema;
    private final Store store;
    private final Lanes lanes;

    ViewWriter(Schema schema, Store store, Lanes lanes) {
        this.schema = schema;
        this.store = store;
        this.lanes = lanes;
    }

    @Override
    public Topic topic() {
        return Topic.ATOMS;
    }

    @Override
    public void check(Change change) {
        schema.check(change);
    }

    @Override
    public void handle(Lane lane, List<Change> changes) {
        List<Key.Views> keys =
                changes.stream().map(change -> new Key.Views(change.record())).toList();
        new Writer(store).publish(keys, slots -> aggregate(lane, slots));
    }

    /** A missing atom is unknown, not empty: its record waits until it has been fetched, which brings it back here. */
    private Map<Slot, Map<String, byte[]>> aggregate(Lane lane, List<Slot> slots) {
        Map<Slot, CompletableFuture<Stored>> reads = new LinkedHashMap<>();
        slots.forEach(slot -> reads.put(slot, store.read(new Key.Atoms(idOf(slot)))));
        Map<Slot, Map<String, byte[]>> views = new HashMap<>();
        List<Change> missing = new ArrayList<>();
        reads.forEach((slot, read) -> {
            Stored atoms = read.join();
            Kind kind = schema.kind(idOf(slot).kind());
            List<String> unknown = atoms.unknown(kind.dimensions());
            if (unknown.isEmpty()) views.put(slot, kind.aggregate(atoms.values()));
            unknown.forEach(dimension -> missing.add(Change.of(idOf(slot), dimension)));
        });
        lanes.send(Topic.CHANGES, lane, missing);
        return views;
    }

    private static RecordId idOf(Slot slot) {
        return ((Key.Views) slot.key()).id();
    }
}
