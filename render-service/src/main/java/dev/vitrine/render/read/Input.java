package dev.vitrine.render.read;

/**
 * What is known about one read: what it gave, and how far that has been checked since. A finished page keeps the inputs
 * that it was built from, and not their values.
 */
public final class Input {
    final Address<?> address;
    final String key;
    final long digest;
    final long changedAt;
    /** The tier that last gave it. */
    volatile Tier tier;
    /** The time, in microseconds, at which this was the newest value. */
    volatile long asOf;
    /** It holds for every announcement up to this count. */
    volatile long seen;
    /** The {@link Changes#doubts} when it was last read. */
    volatile int doubts;
    /** When a tier last gave this value, in milliseconds. */
    volatile long confirmedAt;
    /** When it was last read, or a recheck last began, in milliseconds. */
    volatile long checkedAt;
    /** Whether the last try to read it again failed. */
    volatile boolean unconfirmed;

    Input(Address<?> address, String key, Found found) {
        this.address = address;
        this.key = key;
        this.digest = found.digest();
        this.changedAt = found.changedAt();
        this.tier = found.tier();
    }

    public String key() {
        return key;
    }

    /** When the value last changed, in milliseconds. */
    public long changedAt() {
        return changedAt;
    }

    public Tier tier() {
        return tier;
    }
}
