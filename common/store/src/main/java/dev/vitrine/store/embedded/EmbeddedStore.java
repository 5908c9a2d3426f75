package dev.vitrine.store.embedded;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.vitrine.model.Key;
import dev.vitrine.store.LogEntry;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import dev.vitrine.store.Ticket;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;

/**
 * The store on H2's MVStore, shared by services in one JVM.
 *
 * <p>It saves in the background, so a kill can lose the last second of writes. That is a failover like Redis's, and is
 * repaired in the same way: only a clean close keeps the run id. Tickets and the change log live in memory.
 */
public final class EmbeddedStore implements Store {
    private static final String CLOSED_RUN = "closedRun";
    private static final int KEYS_PER_SCAN = 1000;

    private final MVStore file;
    private final MVMap<String, byte[]> hashes;
    private final MVMap<String, String> state;
    private final MemberSets sets;
    private final InstantSource clock;
    private final String runId;
    private final MemoryLog log;
    private final NavigableMap<Long, Key> tickets = new TreeMap<>();
    private long lastTicket;

    EmbeddedStore(Path path, InstantSource clock) {
        // Without "retry:", interrupting any thread that reads would close the file for all of them.
        this.file =
                new MVStore.Builder().fileName("retry:" + path).cacheSize(32).open();
        this.hashes = file.openMap("hashes");
        this.state = file.openMap("state");
        this.sets = new MemberSets(file.openMap("members"));
        this.clock = clock;
        this.runId = Objects.requireNonNullElseGet(
                state.remove(CLOSED_RUN), () -> UUID.randomUUID().toString());
        this.log = new MemoryLog(micros());
        file.commit();
    }

    public static EmbeddedStore open(Path file) {
        return new EmbeddedStore(file, InstantSource.system());
    }

    @Override
    public CompletableFuture<Stored> read(Key key) {
        return now(() -> new Stored(hash(key)));
    }

    @Override
    public CompletableFuture<Stored> read(Key key, String field) {
        return now(() -> {
            Map<String, byte[]> hash = hash(key);
            hash.keySet().retainAll(List.of(Stamp.FIELD, field));
            return new Stored(hash);
        });
    }

    @Override
    public synchronized CompletableFuture<Ticket> takeTicket(Slot slot) {
        return now(() -> {
            Map<String, byte[]> hash = hash(slot.key());
            lastTicket = Math.max(lastTicket + 1, micros());
            for (String field : slot.stampFields()) {
                if (hash.get(field) instanceof byte[] stamp)
                    lastTicket = Math.max(lastTicket, Stamp.parse(stamp).version() + 1);
            }
            tickets.headMap(lastTicket - TimeUnit.MICROSECONDS.convert(Ticket.LIFE))
                    .clear();
            tickets.put(lastTicket, slot.key());
            return new Ticket(slot, lastTicket);
        });
    }

    @Override
    public CompletableFuture<List<Stamp>> write(Ticket ticket, Map<String, byte[]> values) {
        Map<String, byte[]> packed = new HashMap<>(values);
        packed.replaceAll((_, value) -> Stored.pack(value));
        return now(() -> replace(ticket, ticket.slot().parts(values), packed));
    }

    private synchronized List<Stamp> replace(Ticket ticket, List<Slot.Part> parts, Map<String, byte[]> packed) {
        Key key = ticket.slot().key();
        if (!tickets.remove(ticket.version(), key)) return List.of();
        Map<String, byte[]> hash = hash(key);
        List<Stamp> stamps = new ArrayList<>();
        for (Slot.Part part : parts) {
            Stamp old = hash.get(part.stampField()) instanceof byte[] stored ? Stamp.parse(stored) : null;
            if (old != null && old.version() >= ticket.version()) {
                stamps.add(old);
                continue;
            }
            long digest = part.digest();
            long changedAt = old != null && old.digest() == digest ? old.changedAt() : ticket.version() / 1000;
            var stamp = new Stamp(ticket.version(), digest, changedAt);
            if (part.stampField().equals(Stamp.FIELD)) hash.clear();
            else hash.remove(part.stampField().substring(Stamp.FIELD.length()));
            part.values().keySet().forEach(field -> hash.put(field, requireNonNull(packed.get(field))));
            hash.put(part.stampField(), stamp.toBytes());
            stamps.add(stamp);
        }
        hashes.put(key.text(), HashCodec.encode(hash));
        return List.copyOf(stamps);
    }

    @Override
    public synchronized CompletableFuture<Boolean> remove(Key key, String field, Stamp stamp) {
        return now(() -> Arrays.equals(hash(key).get(Stamp.FIELD + field), stamp.toBytes())
                && !tickets.containsValue(key)
                && hashes.remove(key.text()) != null);
    }

    @Override
    public CompletableFuture<Keys> scan(String prefix) {
        return scan(prefix, prefix);
    }

    private synchronized CompletableFuture<Keys> scan(String prefix, String from) {
        return now(() -> reading(() -> {
            List<Key> page = new ArrayList<>();
            Iterator<String> keys = hashes.keyIterator(from);
            while (keys.hasNext() && keys.next() instanceof String key && key.startsWith(prefix)) {
                if (page.size() == KEYS_PER_SCAN) return new Keys(page, () -> scan(prefix, key));
                page.add(Key.parse(key));
            }
            return new Keys(page, null);
        }));
    }

    @Override
    public synchronized CompletableFuture<Void> addMembers(Key.Members set, Collection<String> ids) {
        return CompletableFuture.runAsync(() -> sets.add(set, ids), Runnable::run);
    }

    @Override
    public synchronized CompletableFuture<Void> removeMembers(Key.Members set, Collection<String> ids) {
        return CompletableFuture.runAsync(() -> sets.remove(set, ids), Runnable::run);
    }

    @Override
    public synchronized CompletableFuture<Range> members(Key.Members set, long offset, int count) {
        if (offset < 0 || count < 1)
            return failedFuture(new IllegalArgumentException("The range is empty or negative."));
        return now(() -> reading(() -> sets.range(set, offset, count)));
    }

    @Override
    public synchronized CompletableFuture<List<String>> membersAfter(Key.Members set, String id, int count) {
        return now(() -> reading(() -> sets.after(set, id, count)));
    }

    @Override
    public CompletableFuture<Void> announce(Map<Key, Stamp> stamps) {
        return CompletableFuture.runAsync(() -> log.append(stamps), Runnable::run);
    }

    @Override
    public CompletableFuture<LogEntry.Position> logEnd() {
        return completedFuture(log.end());
    }

    @Override
    public CompletableFuture<List<LogEntry>> entriesAfter(LogEntry.Position position, Duration wait) {
        return log.entriesAfter(position, wait);
    }

    @Override
    public CompletableFuture<String> runId() {
        return completedFuture(runId);
    }

    /** Forgets everything, as {@code FLUSHALL} does. */
    synchronized void wipe() {
        hashes.clear();
        sets.clear();
        tickets.clear();
        log.restart(micros());
    }

    /** May be called by each service that shares this store. */
    @Override
    public synchronized void close() {
        if (file.isClosed()) return;
        state.put(CLOSED_RUN, runId);
        file.close();
    }

    private Map<String, byte[]> hash(Key key) {
        return reading(
                () -> hashes.get(key.text()) instanceof byte[] encoded ? HashCodec.decode(encoded) : new HashMap<>());
    }

    /** Keeps the file's space from being reused under a read. */
    private <T> T reading(Supplier<T> read) {
        MVStore.TxCounter reading = file.registerVersionUsage();
        try {
            return read.get();
        } finally {
            file.deregisterVersionUsage(reading);
        }
    }

    private long micros() {
        return ChronoUnit.MICROS.between(Instant.EPOCH, clock.instant());
    }

    private static <T> CompletableFuture<T> now(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Runnable::run);
    }
}
