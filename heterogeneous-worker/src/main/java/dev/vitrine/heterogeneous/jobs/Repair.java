package dev.vitrine.heterogeneous.jobs;

import dev.vitrine.store.Refill;
import dev.vitrine.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Notices that the store has lost writes. What was urgent just before comes back first, and then everything. */
final class Repair implements Runnable {
    /** How far a replica may have been behind when it took over. */
    private static final Duration REPLICATION_LAG = Duration.ofMinutes(1);

    private final Refill refill;
    private final Clock clock;
    private @Nullable Instant lastSound;

    Repair(Store store, Orders orders, Clock clock) {
        this.clock = clock;
        this.refill = new Refill(store, "catalogue", () -> {
            if (lastSound != null) orders.place(Order.Type.FAILOVER, null, lastSound.minus(REPLICATION_LAG));
            orders.place(Order.Type.REFILL, null, null);
        });
    }

    @Override
    public void run() {
        Instant now = clock.instant();
        refill.run();
        lastSound = now;
    }
}
