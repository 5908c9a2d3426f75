package dev.vitrine.store;

import java.time.Duration;

/** The right to write a slot once, at this version. */
public record Ticket(Slot slot, long version) {
    /** How long the store remembers a ticket that was never used. A writer that takes longer starts again. */
    public static final Duration LIFE = Duration.ofHours(1);
}
