package dev.vitrine.heterogeneous.jobs;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far the job of an order has come. Another copy goes on from here.
 *
 * @param step counts the kinds that have been listed to their end
 * @param after the place in the next one's listing
 * @param problem why it last had to stop, until it gets further
 */
record Progress(
        Instant placedAt,
        int step,
        @Nullable String after,
        long queued,
        @Nullable Instant finishedAt,
        @Nullable String problem) {
    static Progress none(Order order) {
        return new Progress(order.placedAt(), 0, null, 0, null, null);
    }

    Progress at(int step, @Nullable String after, int more) {
        return new Progress(placedAt, step, after, queued + more, null, null);
    }

    Progress stopped(@Nullable Instant finishedAt, @Nullable String problem) {
        return new Progress(placedAt, step, after, queued, finishedAt, problem);
    }
}
