package dev.vitrine.model.page;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.Refusal;
import java.time.InstantSource;

/** Names a release or a snapshot: its time in milliseconds, moved forward where needed to follow the one before. */
public record Version(long millis) implements Comparable<Version> {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Version parse(String text) {
        if (!text.matches("[0-9]{1,18}")) {
            throw Refusal.invalid("\"" + text + "\" is not a version, which is a time in milliseconds.");
        }
        return new Version(Long.parseLong(text));
    }

    /** Later than this one, even in the same millisecond or after the clock has stepped back. */
    public Version next(InstantSource clock) {
        return new Version(Math.max(millis + 1, clock.millis()));
    }

    @Override
    public int compareTo(Version other) {
        return Long.compare(millis, other.millis);
    }

    @JsonValue
    @Override
    public String toString() {
        return Long.toString(millis);
    }
}
