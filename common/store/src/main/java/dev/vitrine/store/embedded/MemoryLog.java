package dev.vitrine.store.embedded;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.model.Key;
import dev.vitrine.store.LogEntry;
import dev.vitrine.store.Stamp;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The change log of the embedded store. */
final class MemoryLog {
    private final NavigableMap<Long, LogEntry> entries = new TreeMap<>();
    private final Map<Object, CompletableFuture<Boolean>> waiting = new HashMap<>();
    private long epoch;

    MemoryLog(long epoch) {
        this.epoch = epoch;
    }

    synchronized void restart(long now) {
        entries.clear();
        epoch = Math.max(epoch + 1, now);
    }

    void append(Map<Key, Stamp> stamps) {
        Map<String, Stamp> byText = new HashMap<>();
        stamps.forEach((key, stamp) -> byText.put(key.text(), stamp));
        List<CompletableFuture<Boolean>> woken;
        synchronized (this) {
            long number = entries.isEmpty() ? 0 : entries.lastKey() + 1;
            entries.put(number, new LogEntry(new LogEntry.Position(epoch, number), byText));
            if (entries.size() > LogEntry.KEPT) entries.pollFirstEntry();
            woken = List.copyOf(waiting.values());
        }
        woken.forEach(next -> next.complete(true));
    }

    synchronized LogEntry.Position end() {
        return entries.isEmpty()
                ? LogEntry.Position.NONE
                : entries.lastEntry().getValue().position();
    }

    synchronized CompletableFuture<List<LogEntry>> entriesAfter(LogEntry.Position position, Duration wait) {
        List<LogEntry> ready = after(position);
        if (!ready.isEmpty()) return completedFuture(ready);
        var appended = new CompletableFuture<Boolean>();
        var reader = new Object();
        waiting.put(reader, appended);
        return appended.completeOnTimeout(false, wait.toNanos(), TimeUnit.NANOSECONDS)
                .thenApply(_ -> {
                    synchronized (this) {
                        waiting.remove(reader);
                        return after(position);
                    }
                });
    }

    private List<LogEntry> after(LogEntry.Position position) {
        return List.copyOf((position.epoch() == epoch ? entries.tailMap(position.number(), false) : entries).values());
    }
}
