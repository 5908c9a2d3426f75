package dev.vitrine.heterogeneous.source;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a source says of one record. */
public sealed interface Answer {
    /** The record as the source gave it. */
    record Item(
            Map<String, @Nullable Object> fields, @Nullable String version) implements Answer {}

    /** What all of a record's sources come to. */
    sealed interface Outcome extends Answer {}

    /**
     * The dimensions that were asked for.
     *
     * @param versions by dimension, where its source gives one
     * @param absent the dimensions whose own source does not have the record. Their atoms are empty
     */
    record Atoms(Map<String, byte[]> atoms, Map<String, String> versions, Map<String, Gone> absent)
            implements Outcome {}

    /**
     * An explicit "not found".
     *
     * @param doubtful whether it came as an empty list for a whole batch
     */
    record Gone(String source, boolean doubtful) implements Outcome {}

    /** A record that cannot be used, and that asking again would not mend. */
    record Bad(String cause) implements Outcome {}

    /**
     * No word on the record.
     *
     * @param sourceIsWell whether the source answers for others
     */
    record Unanswered(String cause, boolean sourceIsWell) implements Outcome {}
}
