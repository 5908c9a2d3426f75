package dev.vitrine.render.read;

import dev.vitrine.store.Stamp;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * What the change log has announced lately, against which every copy is checked when it is used.
 *
 * <p>Nothing is pushed to the caches. Announcements are counted, and an input remembers the count at which its read
 * began. While the count stands still a check is one comparison; after that it is one lookup. So there is no index from
 * records to the pages that show them to keep up, and a slow load that a change has overtaken is outdated on arrival.
 * The price is a bound on what is remembered: an input that has gone unused for longer than that is read again.
 */
public final class Changes {
    private static final int REMEMBERED = 32_768;

    /** {@code otherAt} is the count at which another digest than this stamp's was last announced for the key. */
    private record Announced(String key, Stamp stamp, long at, long otherAt) {}

    private final Map<String, Announced> latest = new ConcurrentHashMap<>();
    private final Deque<Announced> inOrder = new ArrayDeque<>();
    private volatile long count;
    /** Announcements up to this count may have been forgotten or missed. */
    private volatile long horizon;

    private final AtomicInteger doubts = new AtomicInteger();
    private volatile boolean live;

    synchronized void announce(String key, Stamp stamp) {
        Announced before = latest.get(key);
        long otherAt = before == null ? 0 : before.stamp().digest() == stamp.digest() ? before.otherAt() : before.at();
        var announced = new Announced(key, stamp, count + 1, otherAt);
        latest.put(key, announced);
        inOrder.add(announced);
        if (inOrder.size() > REMEMBERED) {
            Announced oldest = inOrder.remove();
            horizon = Math.max(horizon, oldest.at());
            latest.remove(oldest.key(), oldest);
        }
        count = announced.at();
    }

    /** Some announcements were missed while the store went on: everything is read again before its next use. */
    synchronized void missed() {
        horizon = count + 1;
        count = horizon;
    }

    /** Makes everything suspect: still served, and checked again in the background. */
    void doubt() {
        doubts.incrementAndGet();
    }

    void setLive(boolean nowLive) {
        if (live != nowLive) doubt();
        live = nowLive;
    }

    /** Whether the log has spoken within the last second. */
    public boolean isLive() {
        return live;
    }

    int doubts() {
        return doubts.get();
    }

    Input.Start start() {
        return new Input.Start(count, doubts.get());
    }

    public boolean isOutdated(Input input) {
        long upTo = count;
        long seen = input.seen;
        if (seen == upTo) return false;
        Announced last = latest.get(input.key);
        if (seen < horizon) return true;
        if (last != null && (last.stamp().digest() == input.digest ? last.otherAt() : last.at()) > seen) return true;
        input.seen = upTo;
        return false;
    }

    /** Whether a tier is behind: its answer is older than one that this node has held or heard of. */
    boolean isBehind(String key, Found found, @Nullable Input held) {
        if (held != null && found.digest() != held.digest && found.asOf() < held.asOf()) return true;
        return latest.get(key) instanceof Announced last
                && found.digest() != last.stamp().digest()
                && found.asOf() < last.stamp().version();
    }
}
