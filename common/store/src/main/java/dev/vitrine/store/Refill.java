package dev.vitrine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices that the store has been wiped, restarted or failed over, and has a writer fill it again.
 *
 * <p>The store itself records that it was filled, and in which run, so a wipe is noticed even if it happened while the
 * writer was down. That record is written under a ticket taken before the refill: a second wipe meanwhile voids it.
 */
public final class Refill implements Runnable {
    private static final Logger log = LoggerFactory.getLogger(Refill.class);
    private static final String RUN = "run";

    private final Store store;
    private final Key marker;
    private final Runnable fill;

    /** {@code fill} returns once everything is written again, or durably queued to be. */
    public Refill(Store store, String writer, Runnable fill) {
        this.store = store;
        this.marker = new Key.Filled(writer);
        this.fill = fill;
    }

    @Override
    public void run() {
        byte[] run = store.runId().join().getBytes(UTF_8);
        if (Arrays.equals(run, store.read(marker).join().values().get(RUN))) return;

        Slot slot = Slot.whole(marker);
        new Writer(store).write(List.of(slot), _ -> {
            fill.run();
            return Map.of(slot, Map.of(RUN, run));
        });
        log.info("The store was new, or may have lost writes. It is {} again.", marker.text());
    }
}
