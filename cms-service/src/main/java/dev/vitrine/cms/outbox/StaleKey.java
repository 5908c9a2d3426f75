package dev.vitrine.cms.outbox;

import dev.vitrine.model.Key;
import java.util.List;
import java.util.function.Function;

/**
 * A key to bring up to date.
 *
 * @param weight at most about how many bytes it holds
 */
public record StaleKey(Key key, long weight) {
    /** The most keys in one batch. */
    public static final int BATCH = 100;

    private static final long BATCH_BYTES = 8 << 20;

    /** As many from the front as are held in memory together, and at least one. */
    public static <T> List<T> batch(List<T> candidates, Function<T, StaleKey> key) {
        long bytes = 0;
        for (int count = 0; count < candidates.size(); count++) {
            bytes += key.apply(candidates.get(count)).weight();
            if (bytes > BATCH_BYTES && count > 0) return candidates.subList(0, count);
        }
        return candidates;
    }
}
