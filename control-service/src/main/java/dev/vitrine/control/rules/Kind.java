package dev.vitrine.control.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.Json;
import java.util.Locale;

/** The kinds of rule. */
public enum Kind {
    PIN(Rule.Pin.class),
    GRAY(Rule.Gray.class),
    TAKEDOWN(Rule.Takedown.class),
    SWITCH(Rule.Setting.class),
    TOKEN(Rule.Token.class),
    RESTORE(Rule.Restore.class);

    private final Class<? extends Rule> type;

    Kind(Class<? extends Rule> type) {
        this.type = type;
    }

    public Target of(Object name) {
        return new Target(this, name.toString());
    }

    Rule parse(String json) {
        return Json.MAPPER.readValue(json, type);
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
