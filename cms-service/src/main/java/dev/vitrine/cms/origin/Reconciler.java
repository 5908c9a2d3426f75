package dev.vitrine.cms.origin;

import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.model.Key;
import dev.vitrine.store.Refill;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Writer;
import java.util.List;

/**
 * Notices within a second that the store was wiped, restarted or failed over, and fills it again. It writes beside the
 * outbox and not through it, so a long refill delays no publish.
 */
final class Reconciler implements Runnable {
    static final String WRITER = "cms";

    private final Store store;
    private final Truth truth;
    private final RouteList routes;
    private final PageOutbox outbox;
    private final Refill refill;

    Reconciler(Store store, Truth truth, RouteList routes, PageOutbox outbox) {
        this.store = store;
        this.truth = truth;
        this.routes = routes;
        this.outbox = outbox;
        this.refill = new Refill(store, WRITER, this::fill);
    }

    @Override
    public void run() {
        refill.run();
        // A wrong list hides pages, however often they are published. Comparing its digest is cheap enough to do
        // always.
        Stamp stamp = store.read(Key.ROUTES, Stamp.FIELD).join().stamp();
        if (stamp == null || stamp.digest() != routes.read().digest()) {
            outbox.add(new StaleKey(Key.ROUTES, 0));
            outbox.flush();
        }
    }

    private void fill() {
        var writer = new Writer(store);
        List<StaleKey> batch = truth.batchAfter(null);
        while (!batch.getLast().key().equals(Key.ROUTES)) {
            writer.publish(batch.stream().map(StaleKey::key).toList(), truth);
            batch = truth.batchAfter(batch.getLast().key());
        }
        // Only the outbox knows which pages must come first.
        outbox.add(batch.getLast());
        outbox.flush();
    }
}
