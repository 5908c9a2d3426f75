package dev.vitrine.render.read;

import dev.vitrine.store.LogEntry;
import dev.vitrine.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the change log on the server that this node reads from. Each run is one wait for more. */
final class ChangeTail implements Runnable {
    private static final Logger log = LoggerFactory.getLogger(ChangeTail.class);
    private static final Duration SILENCE = Duration.ofSeconds(1);
    private static final Duration GRACE = Duration.ofMillis(250);

    private final Store store;
    private final Changes changes;
    private LogEntry.@Nullable Position position;

    ChangeTail(Store store, Changes changes) {
        this.store = store;
        this.changes = changes;
    }

    @Override
    public void run() {
        try {
            if (position == null) {
                position = store.logEnd().join();
                changes.missed();
            }
            follow(position);
        } catch (RuntimeException e) {
            changes.setLive(false);
            throw e;
        }
    }

    private void follow(LogEntry.Position from) {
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
        if (entries.isEmpty()) silent(last);
        else changes.setLive(true);
    }

    /** After a failover the log may end before this node's place in it, where nothing would ever arrive. */
    private void silent(LogEntry.Position at) {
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
