package dev.vitrine.render.read;

import dev.vitrine.store.LogEntry;
import dev.vitrine.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the change log on the server that this node reads from. Each run is one wait for more. */
final class ChangeTail implements Runnable {
    private static final Logger log = LoggerFactory.getLogger(ChangeTail.class);
    private static final Duration SILENCE = Duration.ofSeconds(1);
    private static final Duration GRACE = Duration.ofMillis(250);

    private final Supplier<Store> server;
    private final Changes changes;
    private LogEntry.@Nullable Position position;

    /** The server may change between runs: a replica's log is its primary's. */
    ChangeTail(Supplier<Store> server, Changes changes) {
        this.server = server;
        this.changes = changes;
    }

    @Override
    public void run() {
        Store store = server.get();
        try {
            if (position == null) {
                position = store.logEnd().join();
                changes.missed();
            }
            follow(store, position);
        } catch (RuntimeException e) {
            changes.setLive(false);
            throw e;
        }
    }

    private void follow(Store store, LogEntry.Position from) {
        CompletableFuture<List<LogEntry>> read = store.entriesAfter(from, SILENCE);
        // A server that hangs is silent too, long before the client gives up on it.
        boolean prompt = read.thenApply(_ -> true)
                .completeOnTimeout(false, SILENCE.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS)
                .join();
        if (!prompt) changes.setLive(false);
        List<LogEntry> entries = read.join();
        LogEntry.Position last = from;
        for (LogEntry entry : entries) {
            if (entry.position().epoch() != last.epoch()) changes.doubt();
            else if (!entry.position().follows(last)) changes.missed();
            entry.stamps().forEach(changes::announce);
            last = entry.position();
        }
        position = last;
        if (entries.isEmpty()) silent(store, last);
        else changes.setLive(true);
    }

    /** After a failover the log may end before this node's place in it, where nothing would ever arrive. */
    private void silent(Store store, LogEntry.Position at) {
        if (changes.isLive())
            log.warn("The change log is silent. What this node holds is checked against the next tier.");
        changes.setLive(false);
        LogEntry.Position end = store.logEnd().join();
        if (end.epoch() < at.epoch() || (end.epoch() == at.epoch() && end.number() < at.number())) {
            position = end;
            changes.missed();
        }
    }
}
