package dev.vitrine.aggregate;

import static java.util.Objects.requireNonNull;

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
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Builds the views of each record that a batch names, from its atoms as they are now, and announces them. */
@Component
class ViewWriter implements LaneHandler {
    private final Schema schema;
    private final Writer writer;
    private final Assembler assembler;
    private final Groups groups;
    private final Lanes lanes;

    ViewWriter(Schema schema, Store store, Assembler assembler, Groups groups, Lanes lanes) {
        this.schema = schema;
        this.writer = new Writer(store);
        this.assembler = assembler;
        this.groups = groups;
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
        List<RecordId> ids = changes.stream().map(Change::record).distinct().toList();
        writer.publish(ids.stream().map(Key.Views::new).toList(), slots -> aggregate(lane, slots));
        ids.stream()
                .collect(Collectors.groupingBy(RecordId::kind))
                .forEach((kind, records) -> schema.membersOf(kind)
                        .ifPresent(members -> records.forEach(group -> tend(group, members, lane))));
    }

    /** Passes a parent's change on to its heirs. A refresh also clears a set of strays. */
    private void tend(RecordId group, String members, Lane lane) {
        if (lane == Lane.REFRESH) groups.prune(group, members);
        if (!group.kind().equals(schema.kind(members).inherits())) return;
        groups.forEachPage(
                group,
                members,
                heirs -> lanes.send(
                        Topic.ATOMS, lane, heirs.stream().map(Change::of).toList()));
    }

    private Map<Slot, Map<String, byte[]>> aggregate(Lane lane, List<Slot> slots) {
        Map<RecordId, CompletableFuture<List<RecordId>>> before = new HashMap<>();
        slots.stream().map(slot -> ((Key.Views) slot.key()).id()).forEach(id -> before.put(id, groups.of(id)));
        Assembler.Assembly assembly = assembler.assemble(before.keySet());
        groups.update(assembly.records(), id -> requireNonNull(before.get(id)).join());
        lanes.send(Topic.CHANGES, lane, assembly.missing());
        Map<Slot, Map<String, byte[]>> views = new HashMap<>();
        assembly.records()
                .forEach((id, record) -> views.put(
                        Slot.whole(new Key.Views(id)), schema.kind(id.kind()).viewsOf(record)));
        return views;
    }
}
