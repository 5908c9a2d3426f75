package dev.vitrine.cms;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that JSON and the console's messages name in lower case. */
public interface Labelled {
    String name();

    @JsonValue
    default String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
