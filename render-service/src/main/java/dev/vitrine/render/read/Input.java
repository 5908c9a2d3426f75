package dev.vitrine.render.read;

/**
 * What is known about one read: what it gave, and how far that has been checked since. A finished page keeps the inputs
 * that it was built from, and not their values. Times are in milliseconds.
 */
public final class Input {
    /** How long "does not exist" is believed while the change log is silent; longer for what is costly to read. */
    private static final int ABSENCE_MILLIS = 250;

    private static final int BYTES_PER_MILLI = 1000;

    final Address<?> address;
    final String key;
    final long digest;
    /** It holds for every announcement up to this count. {@link Changes} moves it on. */
    volatile long seen;

    private final long changedAt;
    private final int size;
    private volatile Tier tier;
    private volatile long asOf;
    private volatile long readAt;
    private volatile long checkedAt;
    private volatile int doubts;
    private volatile boolean unconfirmed;

    /** What {@link Changes} stood at when a read began. */
    record Start(long count, int doubts) {}

    Input(Address<?> address, String key, Found found, Start start, long now) {
        this.address = address;
        this.key = key;
        this.digest = found.digest();
        this.changedAt = found.changedAt();
        this.size = found.size();
        this.tier = found.tier();
        this.asOf = found.asOf();
        this.seen = start.count();
        this.doubts = start.doubts();
        this.checkedAt = now;
        this.readAt = found.fromSilence() ? 0 : now;
    }

    /** A tier gave the same value. One whose log is silent may be cut off, so its word puts off no recheck. */
    void readAgain(Found found, Start start, long now) {
        asOf = Math.max(asOf, found.asOf());
        tier = found.tier();
        seen = start.count();
        readAt = now;
        if (found.fromSilence()) return;
        beginRecheck(start.doubts(), now);
        unconfirmed = false;
    }

    boolean isDue(int presentDoubts, long now, long every) {
        return doubts != presentDoubts || Math.abs(now - checkedAt) > every;
    }

    void beginRecheck(int presentDoubts, long now) {
        doubts = presentDoubts;
        checkedAt = now;
    }

    void setUnconfirmed(boolean failed) {
        unconfirmed = failed;
    }

    /** Whether the last try to read it again failed, which makes it a last good copy. */
    public boolean isUnconfirmed() {
        return unconfirmed;
    }

    boolean wasJustRead(long now) {
        return now - readAt < ABSENCE_MILLIS + size / BYTES_PER_MILLI;
    }

    /** The time, in microseconds, at which this was the newest value. */
    long asOf() {
        return asOf;
    }

    public String key() {
        return key;
    }

    /** When the value last changed. */
    public long changedAt() {
        return changedAt;
    }

    /** The tier that last gave it. */
    public Tier tier() {
        return tier;
    }
}
