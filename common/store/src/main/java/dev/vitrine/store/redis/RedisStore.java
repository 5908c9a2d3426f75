package dev.vitrine.store.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.vitrine.model.Key;
import dev.vitrine.store.LogEntry;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import dev.vitrine.store.Ticket;
import io.lettuce.core.AbstractRedisClient;
import io.lettuce.core.KeyValue;
import io.lettuce.core.Limit;
import io.lettuce.core.Range.Boundary;
import io.lettuce.core.ScanArgs;
import io.lettuce.core.ScanCursor;
import io.lettuce.core.ScoredValue;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.StreamMessage;
import io.lettuce.core.XReadArgs;
import io.lettuce.core.ZRange;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The store on Redis. A hash holds its own stamps; its open tickets are a sorted set beside it, in the same cluster
 * slot, which vanishes when they are used. The change log is the stream {@code changes}, whose ids are its positions.
 */
public final class RedisStore implements Store {
    private static final String LOG = "changes";
    private static final String HEARTBEAT = "heartbeat";
    private static final int ENTRIES_PER_READ = 32;
    private static final Pattern RUN_ID = Pattern.compile("run_id:(\\w+)");
    private static final Script TICKET = new Script("ticket", ScriptOutputType.INTEGER);
    private static final Script WRITE = new Script("write", ScriptOutputType.MULTI);
    private static final Script ANNOUNCE = new Script("announce", ScriptOutputType.STATUS);

    private static final Script REMOVE = new Script("remove", ScriptOutputType.BOOLEAN);
    private static final int KEYS_PER_SCAN = 1000;

    private final Link link;
    /** A blocking read holds up everything behind it, so it has a connection of its own. */
    private final Link tail;

    /** The client stays the caller's to shut down. */
    public RedisStore(AbstractRedisClient client) {
        this.link = new Link(client);
        this.tail = new Link(client);
    }

    @Override
    public CompletableFuture<Stored> read(Key key) {
        return link.call(redis -> redis.hgetall(key.text())).thenApply(Stored::new);
    }

    @Override
    public CompletableFuture<Stored> read(Key key, String field) {
        return link.call(redis -> redis.hmget(key.text(), Stamp.FIELD, field)).thenApply(fields -> {
            Map<String, byte[]> raw = HashMap.newHashMap(2);
            for (KeyValue<String, byte[]> found : fields) {
                if (found.hasValue()) raw.put(found.getKey(), found.getValue());
            }
            return new Stored(raw);
        });
    }

    @Override
    public CompletableFuture<Ticket> takeTicket(Slot slot) {
        List<byte[]> arguments = new ArrayList<>();
        arguments.add(bytes(Ticket.LIFE.toMillis()));
        slot.stampFields().forEach(field -> arguments.add(bytes(field)));
        return TICKET.<Long>run(link, withTickets(slot.key()), arguments)
                .thenApply(version -> new Ticket(slot, version));
    }

    @Override
    public CompletableFuture<List<Stamp>> write(Ticket ticket, Map<String, byte[]> values) {
        List<byte[]> arguments = new ArrayList<>();
        arguments.add(bytes(ticket.version()));
        for (Slot.Part part : ticket.slot().parts(values)) {
            arguments.add(bytes(part.stampField()));
            arguments.add(new Stamp(ticket.version(), part.digest(), ticket.version() / 1000).toBytes());
            arguments.add(bytes(part.values().size()));
            part.values().forEach((field, value) -> {
                arguments.add(bytes(field));
                arguments.add(Stored.pack(value));
            });
        }
        return WRITE.<List<byte[]>>run(link, withTickets(ticket.slot().key()), arguments)
                .thenApply(stamps -> stamps.stream().map(Stamp::parse).toList());
    }

    @Override
    public CompletableFuture<Boolean> remove(Key key, String field, Stamp stamp) {
        return REMOVE.run(link, withTickets(key), List.of(bytes(Stamp.FIELD + field), stamp.toBytes()));
    }

    @Override
    public CompletableFuture<Keys> scan(String prefix) {
        String pattern = prefix.replaceAll("[*?\\[\\]\\\\]", "\\\\$0") + "*";
        return scan(ScanCursor.INITIAL, ScanArgs.Builder.matches(pattern).limit(KEYS_PER_SCAN));
    }

    private CompletableFuture<Keys> scan(ScanCursor cursor, ScanArgs match) {
        return link.call(redis -> redis.scan(cursor, match))
                .thenApply(found -> new Keys(
                        found.getKeys().stream().map(Key::parse).toList(),
                        found.isFinished() ? null : () -> scan(found, match)));
    }

    @Override
    @SuppressWarnings("unchecked") // Lettuce takes the members as generic varargs.
    public CompletableFuture<Void> addMembers(Key.Members set, Collection<String> ids) {
        ScoredValue<byte[]>[] members =
                ids.stream().map(id -> ScoredValue.just(0, bytes(id))).toArray(ScoredValue[]::new);
        return link.call(redis -> redis.zadd(set.text(), members)).thenAccept(_ -> {});
    }

    @Override
    public CompletableFuture<Void> removeMembers(Key.Members set, Collection<String> ids) {
        byte[][] members = ids.stream().map(RedisStore::bytes).toArray(byte[][]::new);
        return link.call(redis -> redis.zrem(set.text(), members)).thenAccept(_ -> {});
    }

    @Override
    public CompletableFuture<Range> members(Key.Members set, long offset, int count) {
        if (offset < 0 || count < 1)
            return failedFuture(new IllegalArgumentException("The range is empty or negative."));
        return link.call(redis -> redis.zrange(set.text(), offset, offset + count - 1)
                .thenCombine(redis.zcard(set.text()), (ids, total) -> new Range(texts(ids), total)));
    }

    @Override
    public CompletableFuture<List<String>> membersAfter(Key.Members set, String id, int count) {
        io.lettuce.core.Range<byte[]> after =
                io.lettuce.core.Range.from(Boundary.excluding(bytes(id)), Boundary.unbounded());
        return link.call(redis -> redis.zrange(set.text(), ZRange.byLex(after).limit(0, count)))
                .thenApply(RedisStore::texts);
    }

    private static List<String> texts(List<byte[]> ids) {
        return ids.stream().map(id -> new String(id, UTF_8)).toList();
    }

    @Override
    public CompletableFuture<Void> announce(Map<Key, Stamp> stamps) {
        List<byte[]> arguments = new ArrayList<>();
        arguments.add(bytes(LogEntry.KEPT));
        stamps.forEach((key, stamp) -> {
            arguments.add(bytes(key.text()));
            arguments.add(stamp.toBytes());
        });
        if (stamps.isEmpty()) arguments.addAll(List.of(bytes(HEARTBEAT), new byte[0]));
        return ANNOUNCE.<String>run(link, new String[] {LOG}, arguments).thenAccept(_ -> {});
    }

    @Override
    public CompletableFuture<LogEntry.Position> logEnd() {
        return link.call(redis -> redis.xrevrange(LOG, io.lettuce.core.Range.unbounded(), Limit.from(1)))
                .thenApply(last -> last.isEmpty() ? LogEntry.Position.NONE : position(last.getFirst()));
    }

    @Override
    @SuppressWarnings("unchecked") // Lettuce takes the offsets as generic varargs.
    public CompletableFuture<List<LogEntry>> entriesAfter(LogEntry.Position position, Duration wait) {
        var after = XReadArgs.StreamOffset.from(LOG, position.epoch() + "-" + position.number());
        return tail.call(redis -> redis.xread(XReadArgs.Builder.block(wait).count(ENTRIES_PER_READ), after))
                .thenApply(messages -> messages.stream().map(RedisStore::entry).toList());
    }

    @Override
    public CompletableFuture<String> runId() {
        return link.call(redis -> redis.info("server"))
                .thenApply(info ->
                        RUN_ID.matcher(info).results().map(id -> id.group(1)).collect(Collectors.joining()));
    }

    @Override
    public void close() {
        link.close();
        tail.close();
    }

    private static LogEntry entry(StreamMessage<String, byte[]> message) {
        Map<String, Stamp> stamps = new HashMap<>();
        message.getBody().forEach((key, stamp) -> {
            if (!key.equals(HEARTBEAT)) stamps.put(key, Stamp.parse(stamp));
        });
        return new LogEntry(position(message), stamps);
    }

    private static LogEntry.Position position(StreamMessage<String, byte[]> message) {
        String[] id = message.getId().split("-", 2);
        return new LogEntry.Position(Long.parseLong(id[0]), Long.parseLong(id[1]));
    }

    private static String[] withTickets(Key key) {
        String text = key.text();
        return new String[] {text, "tickets:" + (text.contains("{") ? text : "{" + text + "}")};
    }

    private static byte[] bytes(Object text) {
        return text.toString().getBytes(UTF_8);
    }
}
