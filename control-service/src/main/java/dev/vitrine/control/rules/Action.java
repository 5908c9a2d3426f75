package dev.vitrine.control.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What happened to a rule. People set and remove; the rest is control's own doing. */
public enum Action {
    SET(true),
    ADVANCED(true),
    ABORTED(true),
    REMOVED(false),
    ENDED(false),
    EXPIRED(false),
    NOTED(false);

    private final boolean stands;

    Action(boolean stands) {
        this.stands = stands;
    }

    /** Whether the rule is in the set afterwards. */
    boolean stands() {
        return stands;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
