package dev.vitrine.lanes;

import dev.vitrine.model.catalog.Lane;
import java.util.Locale;

/** The two stages of the pipeline. Each is one Kafka topic a lane, and both carry {@link Change}s. */
public enum Topic {
    /** A record has changed at its source. */
    CHANGES,
    /** A record's atoms have been written. */
    ATOMS;

    /** Where a message goes that can never be handled, with the cause in its headers. */
    public static final String FAILURES = "vitrine.failures";

    public String in(Lane lane) {
        return "vitrine." + name().toLowerCase(Locale.ROOT) + "." + lane.label();
    }
}
