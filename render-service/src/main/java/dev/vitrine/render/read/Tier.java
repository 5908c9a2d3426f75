package dev.vitrine.render.read;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where an answer came from, nearest first. */
public enum Tier {
    MEMORY,
    REPLICA,
    PRIMARY,
    /** Aggregated on the spot. */
    ATOMS,
    CMS,
    /** Has only pinned releases. */
    CONTROL,
    /** Fetch-now. */
    UPSTREAM;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
