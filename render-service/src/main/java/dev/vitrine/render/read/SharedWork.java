package dev.vitrine.render.read;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Lets concurrent requests for one key share one piece of work. */
public final class SharedWork<K, V> {
    private final Map<K, CompletableFuture<V>> running = new ConcurrentHashMap<>();

    public boolean isRunning(K key) {
        return running.containsKey(key);
    }

    /**
     * Starts the work, or joins it. Work that was already running began before the caller came, and may have missed a
     * change that the caller knows of. So if its result is {@code overtaken}, the caller shares one more round.
     */
    public CompletableFuture<V> share(K key, Supplier<CompletableFuture<V>> work, Predicate<V> overtaken) {
        var mine = new CompletableFuture<V>();
        CompletableFuture<V> earlier = running.putIfAbsent(key, mine);
        if (earlier != null) {
            return earlier.thenCompose(result -> overtaken.test(result) ? share(key, work, _ -> false) : earlier);
        }
        var _ = completedFuture(work).thenCompose(Supplier::get).whenComplete((result, failure) -> {
            running.remove(key);
            if (failure == null) mine.complete(result);
            else mine.completeExceptionally(failure);
        });
        return mine;
    }
}
