package dev.vitrine.model.catalog;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.Refusal;
import java.util.Locale;
import java.util.stream.Stream;

/** Each lane has its own topics and consumers, so a million imported products do not delay a flash sale. */
public enum Lane {
    HIGH,
    NORMAL,
    REFRESH;

    public static Lane parse(String label) {
        return Stream.of(values())
                .filter(lane -> lane.label().equals(label))
                .findAny()
                .orElseThrow(() ->
                        Refusal.invalid("There is no lane \"" + label + "\". There are high, normal and refresh."));
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
