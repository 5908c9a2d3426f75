package dev.vitrine.cms.origin;

import static java.util.Objects.requireNonNull;

import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Key;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Compares every key in the store with SQL, one batch a run, and has the outbox repair those that differ. It finds what
 * no refill does: a key that was deleted or edited by hand, or SQL restored from a backup.
 */
final class Sweep implements Runnable {
    private static final Logger log = LoggerFactory.getLogger(Sweep.class);

    private final Store store;
    private final Truth truth;
    private final PageOutbox outbox;
    private final Duration rest;
    private @Nullable Key last;
    private long resumeAt = System.nanoTime();

    Sweep(Store store, Truth truth, PageOutbox outbox, Duration rest) {
        this.store = store;
        this.truth = truth;
        this.outbox = outbox;
        this.rest = rest;
    }

    @Override
    public void run() {
        if (System.nanoTime() - resumeAt < 0) return;
        // An empty store is the refill's to fill.
        if (store.read(new Key.Filled(Reconciler.WRITER)).join().stamp() == null) return;
        List<StaleKey> batch = truth.batchAfter(last);
        if (batch.isEmpty()) {
            last = null;
            resumeAt = System.nanoTime() + rest.toNanos();
            return;
        }
        // Moving on first, so that a key that cannot be read does not hide those behind it.
        last = batch.getLast().key();
        Map<Slot, Map<String, byte[]>> expected =
                truth.read(batch.stream().map(stale -> Slot.whole(stale.key())).toList());
        for (StaleKey candidate : batch) {
            long digest = Digests.of(requireNonNull(expected.get(Slot.whole(candidate.key()))));
            Stored held = store.read(candidate.key()).join();
            if (held.stamp() instanceof Stamp stamp && stamp.digest() == digest && Digests.of(held.values()) == digest)
                continue;
            log.info(
                    "{} differs from SQL, and is written again.",
                    candidate.key().text());
            outbox.add(candidate);
        }
    }
}
