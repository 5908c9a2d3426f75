package dev.vitrine.heterogeneous.jobs;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.heterogeneous.PipelineSettings;
import dev.vitrine.heterogeneous.source.Sources;
import dev.vitrine.lanes.Lanes;
import dev.vitrine.lanes.Queues;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.catalog.Upstream;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The jobs that go through every record. */
@Component
class Refreshes {
    /** A sweep adds to the refresh lane only while it is shorter than this. */
    private static final int SWEEP_BACKLOG = 1000;

    private static final String REFRESH_LANE = Topic.CHANGES.in(Lane.REFRESH);

    private final Schema schema;
    private final Sources sources;
    private final Store store;
    private final Lanes lanes;
    private final Queues queues;
    private final Duration tombstoneLife;
    private final Clock clock;

    Refreshes(
            Schema schema,
            Sources sources,
            Store store,
            Lanes lanes,
            Queues queues,
            PipelineSettings settings,
            Clock clock) {
        this.schema = schema;
        this.sources = sources;
        this.store = store;
        this.lanes = lanes;
        this.queues = queues;
        this.tombstoneLife = settings.tombstoneLife();
        this.clock = clock;
    }

    /** Queues what the sources list, and then what only the store still has: that may have been deleted unannounced. */
    void refresh(Run run) {
        List<String> kinds = kindsOf(run.order);
        while (run.progress().step() < kinds.size()) {
            if (run.order.type() == Order.Type.SWEEP) run.await(() -> queues.lag(REFRESH_LANE) < SWEEP_BACKLOG);
            int step = run.progress().step();
            Upstream.Ids page = sources.list(kinds.get(step), run.progress().after());
            lanes.send(
                    Topic.CHANGES,
                    Lane.REFRESH,
                    page.ids().stream()
                            .map(id -> new Change(kinds.get(step), id, null))
                            .filter(change -> RecordId.isValid(change.id()))
                            .toList());
            run.save(run.progress()
                    .at(
                            page.next() == null ? step + 1 : step,
                            page.next(),
                            page.ids().size()));
        }
        run.drain(REFRESH_LANE);
        forEachPage(run, ids -> {
            List<Change> unlisted = unlisted(ids, run.order.placedAt());
            lanes.send(Topic.CHANGES, Lane.REFRESH, unlisted);
            run.count(unlisted.size());
        });
    }

    void rebuild(Run run) {
        forEachPage(run, ids -> {
            lanes.send(Topic.ATOMS, Lane.REFRESH, ids.stream().map(Change::of).toList());
            run.count(ids.size());
        });
    }

    /** The living records that have not been fetched since this time. Old tombstones are removed on the way. */
    private List<Change> unlisted(List<RecordId> ids, Instant since) {
        Map<RecordId, CompletableFuture<Stored>> reads = new HashMap<>();
        ids.forEach(id -> reads.put(id, store.read(new Key.Atoms(id), Stamp.FIELD + Kind.BASE)));
        List<Change> unlisted = new ArrayList<>();
        reads.forEach((id, read) -> {
            Stamp base = read.join().stamp(Kind.BASE);
            if (base != null && base.isTombstone()) removeIfOld(id, base);
            else if (base == null || base.version() / 1000 < since.toEpochMilli()) unlisted.add(Change.of(id));
        });
        return unlisted;
    }

    private void removeIfOld(RecordId id, Stamp base) {
        if (base.changedAt() > clock.millis() - tombstoneLife.toMillis()) return;
        var views = new Key.Views(id);
        Stamp view = store.read(views, Stamp.FIELD).join().stamp();
        // The atoms go last: they are how the next sweep finds what is left.
        if (view == null || (view.isTombstone() && store.remove(views, "", view).join())) {
            store.remove(new Key.Atoms(id), Kind.BASE, base).join();
        }
    }

    private void forEachPage(Run run, Consumer<List<RecordId>> action) {
        String prefix = "atom:{" + (run.order.kind() instanceof String kind ? kind + ":" : "");
        for (Store.Keys keys = store.scan(prefix).join(); keys != null; ) {
            action.accept(keys.page().stream()
                    .map(key -> ((Key.Atoms) key).id())
                    .filter(id -> schema.kinds().containsKey(id.kind()))
                    .toList());
            keys = keys.rest() instanceof Supplier<CompletableFuture<Store.Keys>> rest
                    ? rest.get().join()
                    : null;
        }
    }

    /** Kinds that refer to none go first: each of their records is needed by many pages. */
    private List<String> kindsOf(Order order) {
        return schema.kinds().keySet().stream()
                .filter(kind -> order.kind() == null || kind.equals(order.kind()))
                .sorted(Comparator.comparingInt(
                        kind -> schema.kind(kind).references().size()))
                .toList();
    }
}
