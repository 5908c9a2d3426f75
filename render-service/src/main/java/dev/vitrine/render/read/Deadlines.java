package dev.vitrine.render.read;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Bounds how long a request waits for Redis, over all its reads.
 *
 * <p>Time is counted in ticks of the event loop, which polls its sockets between any two. A loop that is busy or paused
 * therefore ticks late, and does not blame Redis for answers that it has not yet looked at: were it to, a burst of
 * requests would open the breakers and turn into 503s. It also spares every read a timer.
 */
final class Deadlines {
    static final Duration TICK = Duration.ofMillis(10);

    /** What is left to one request. Reads that wait side by side spend a tick once. */
    static final class Deadline {
        private volatile int left;
        private long spentAt;

        private Deadline(int ticks) {
            this.left = ticks;
        }

        boolean hasPassed() {
            return left <= 0;
        }
    }

    private record Wait(CompletableFuture<?> read, Deadline deadline, int reserve) {}

    private final Queue<Wait> added = new ConcurrentLinkedQueue<>();
    private final List<Wait> waiting = new ArrayList<>();
    private final int ticks;
    private long now;

    Deadlines(Duration each) {
        this.ticks = (int) Math.max(2, each.dividedBy(TICK));
    }

    Deadline start() {
        return new Deadline(ticks);
    }

    /** Fails the read when the deadline passes; or, if another server is still to be asked, when half is spent. */
    void watch(CompletableFuture<?> read, Deadline deadline, boolean leaveHalf) {
        if (!read.isDone()) added.add(new Wait(read, deadline, leaveHalf ? deadline.left / 2 : 0));
    }

    /** Called on one thread. */
    void tick() {
        now++;
        for (Wait wait = added.poll(); wait != null; wait = added.poll()) {
            if (!wait.read().isDone()) waiting.add(wait);
        }
        waiting.removeIf(wait -> wait.read().isDone() || expire(wait));
    }

    private boolean expire(Wait wait) {
        Deadline deadline = wait.deadline();
        int left = deadline.left;
        if (deadline.spentAt != now) deadline.left = --left;
        deadline.spentAt = now;
        return left <= wait.reserve()
                && wait.read().completeExceptionally(new Unavailable("Redis did not answer in time."));
    }
}
