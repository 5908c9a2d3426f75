package dev.vitrine.store;

import dev.vitrine.model.Key;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hashes that only ever move forward, and the change log. Everything in it can be rebuilt from SQL and the upstreams.
 *
 * <p>Messages arrive late, twice and out of order, and their handlers stall and crash. So no writer carries data: it
 * takes a {@link Ticket}, then reads the source's present state, then writes under that ticket. A higher ticket was
 * taken later, so what was read under it is at least as new, and the store keeps it. The source needs no version
 * numbers and the writers no lock; the price is one more round trip. {@link Writer} runs those steps.
 *
 * <p>Every call is asynchronous, so a batch is a pipeline, and each future ends within the adapter's timeout.
 */
public interface Store extends AutoCloseable {
    /** A whole hash. */
    CompletableFuture<Stored> read(Key key);

    /** One field, with the stamp of the whole hash. */
    CompletableFuture<Stored> read(Key key, String field);

    /** The store's clock in microseconds, moved above the slot's version and every open ticket, and recorded. */
    CompletableFuture<Ticket> takeTicket(Slot slot);

    /**
     * Replaces the slot with these values, except where it already has a higher version. What has no value becomes a
     * tombstone. The ticket is used up.
     *
     * @return the stamps that the slot has now, one for the whole hash or one for each field; or none if the store no
     *     longer records the ticket, as after a wipe, in which case nothing was written
     */
    CompletableFuture<List<Stamp>> write(Ticket ticket, Map<String, byte[]> values);

    /**
     * Removes a hash, unless this field's stamp has changed or a ticket is open on it: an earlier ticket could still write
     * what the tombstone kept out.
     *
     * @param field empty for the stamp of the whole hash
     */
    CompletableFuture<Boolean> remove(Key key, String field, Stamp stamp);

    /** The keys that begin so. One that exists throughout is given at least once. */
    CompletableFuture<Keys> scan(String prefix);

    /** Some keys of a scan, perhaps none. {@code rest} is null on the last page. */
    record Keys(List<Key> page, @Nullable Supplier<CompletableFuture<Keys>> rest) {}

    CompletableFuture<Void> addMembers(Key.Members set, Collection<String> ids);

    CompletableFuture<Void> removeMembers(Key.Members set, Collection<String> ids);

    /** Up to {@code count} ids from this position on, in the order of their UTF-8 bytes. */
    CompletableFuture<Range> members(Key.Members set, long offset, int count);

    /** Up to {@code count} ids that follow this one. Unlike positions, that skips none while the set changes. */
    CompletableFuture<List<String>> membersAfter(Key.Members set, String id, int count);

    /** A part of a set, and the size of the whole. */
    record Range(List<String> ids, long total) {}

    /** Appends one entry to the change log. With no keys it is a heartbeat. */
    CompletableFuture<Void> announce(Map<Key, Stamp> stamps);

    /** The position of the log's last entry. */
    CompletableFuture<LogEntry.Position> logEnd();

    /** The next entries of the log, waiting at most so long for the first. One caller at a time. */
    CompletableFuture<List<LogEntry>> entriesAfter(LogEntry.Position position, Duration wait);

    /** Changes whenever acknowledged writes may have been lost: at a restart or a failover. */
    CompletableFuture<String> runId();

    @Override
    void close();
}
