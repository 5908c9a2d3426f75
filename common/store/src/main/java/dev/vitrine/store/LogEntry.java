package dev.vitrine.store;

import java.util.Map;

/**
 * One entry of the change log.
 *
 * @param stamps by the text of each key that was written. None in a heartbeat
 */
public record LogEntry(Position position, Map<String, Stamp> stamps) {
    /** About how many entries the log keeps. */
    public static final int KEPT = 4096;
    /** How many keys a writer puts in one entry at most. With {@link #KEPT} it bounds the log. */
    public static final int MAX_KEYS = 100;

    /**
     * Entries are numbered without gaps, so a reader can tell that it has missed one.
     *
     * @param epoch when this log began, in microseconds. A wipe begins another
     */
    public record Position(long epoch, long number) {
        /** The end of a log that has no entries. */
        public static final Position NONE = new Position(0, 0);

        public boolean follows(Position previous) {
            return epoch == previous.epoch && number == previous.number + 1;
        }
    }
}
