package dev.vitrine.bench.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A hundred requests a second to each server until it is closed, which throws if any of them failed. */
public final class LightLoad implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(10);

    private final ScheduledExecutorService shoppers;
    private final List<Future<?>> visits = new ArrayList<>();

    public LightLoad(List<Server> servers, Traffic traffic, SplittableRandom random) {
        shoppers = Executors.newScheduledThreadPool(servers.size());
        for (var server : servers) {
            var own = random.split();
            visits.add(shoppers.scheduleAtFixedRate(
                    () -> server.sample(traffic, own), 0, PAUSE.toMillis(), TimeUnit.MILLISECONDS));
        }
    }

    @Override
    public void close() {
        // Shutting down cancels the visits, and so would hide a failure that comes after it.
        var failed = visits.stream().filter(visit -> !visit.cancel(false)).toList();
        shoppers.close();
        if (!failed.isEmpty())
            throw new IllegalStateException("A shopper's request failed: "
                    + failed.getFirst().exceptionNow().getMessage());
    }
}
