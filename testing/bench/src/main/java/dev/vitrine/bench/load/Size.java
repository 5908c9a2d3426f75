package dev.vitrine.bench.load;

import java.time.Duration;

/**
 * How large a run is.
 *
 * @param pageCache a render node's, which must hold the hot pages three times over and few of the rest
 * @param load the length of one measured load
 * @param samples how many turns a p99 is taken from
 */
public record Size(int products, int hotPages, String pageCache, Duration warmUp, Duration load, int samples) {
    public static final Size FULL = new Size(100_000, 100, "32MB", Duration.ofSeconds(30), Duration.ofSeconds(6), 400);
    public static final Size QUICK = new Size(2_000, 20, "2MB", Duration.ofSeconds(2), Duration.ofSeconds(1), 10);
}
