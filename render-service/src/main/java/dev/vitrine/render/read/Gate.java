package dev.vitrine.render.read;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Lets only a few pieces of work run at a time, and only so many wait. */
final class Gate {
    private final Queue<CompletableFuture<Boolean>> waiting = new ArrayDeque<>();
    private final int maxWaiting;
    private int free;

    Gate(int atOnce, int maxWaiting) {
        this.free = atOnce;
        this.maxWaiting = maxWaiting;
    }

    <V> CompletableFuture<V> pass(Supplier<CompletableFuture<V>> work) {
        var turn = new CompletableFuture<Boolean>();
        synchronized (this) {
            if (free > 0) {
                free--;
                turn.complete(true);
            } else if (waiting.size() < maxWaiting) {
                waiting.add(turn);
            } else {
                return failedFuture(new Unavailable("Too many reads are waiting."));
            }
        }
        return turn.thenCompose(_ -> work.get()).whenComplete((_, _) -> leave());
    }

    private synchronized void leave() {
        // On another thread, or a row of reads that fail at once would each be called from the one before.
        if (waiting.poll() instanceof CompletableFuture<Boolean> next)
            Thread.startVirtualThread(() -> next.complete(true));
        else free++;
    }
}
