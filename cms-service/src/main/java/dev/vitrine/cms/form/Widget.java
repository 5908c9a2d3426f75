package dev.vitrine.cms.form;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How the editor draws a field. */
public enum Widget {
    TEXT,
    LINES,
    HTML,
    LINK,
    DATE,
    TIME,
    NUMBER,
    INTEGER,
    SWITCH,
    CHOICE,
    /** A picture's URL alone. */
    ASSET,
    /** A picture with its description, its resized variants, and another for phones. */
    IMAGE,
    PRODUCT,
    GROUP,
    LIST,
    /** A list whose items are of several kinds, told apart by their {@code type}. */
    SECTIONS;

    @JsonValue
    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
