package dev.vitrine.lanes;

import dev.vitrine.model.catalog.Lane;
import java.util.Locale;
import java.util.stream.Stream;

/** The two stages of the pipeline. Each is one Kafka topic a lane, and both carry {@link Change}s. */
public enum Topic {
    /** A record has changed at its source. */
    CHANGES,
    /** A record's atoms have been written. */
    ATOMS;

    /** Where a message goes that can never be handled, with the cause in its headers. */
    public static final String FAILURES = "vitrine.failures";

    /** Where a change waits a moment, because its source is down or behind. */
    public static final String LATER = "vitrine.later";

    /** See {@link Board}. It has one partition. */
    public static final String BOARD = "vitrine.board";

    /** The lane of one of these topics, and the normal one for any other. */
    public static Lane laneOf(String topic) {
        return Stream.of(Lane.values())
                .filter(lane ->
                        Stream.of(values()).anyMatch(stage -> stage.in(lane).equals(topic)))
                .findAny()
                .orElse(Lane.NORMAL);
    }

    public String in(Lane lane) {
        return "vitrine." + name().toLowerCase(Locale.ROOT) + "." + lane.label();
    }
}
