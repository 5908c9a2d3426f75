package dev.vitrine.model.catalog;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Each lane has its own topics and consumers, so a million imported products do not delay a flash sale. */
public enum Lane {
    HIGH,
    NORMAL,
    REFRESH;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
