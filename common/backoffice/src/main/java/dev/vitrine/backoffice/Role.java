package dev.vitrine.backoffice;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.Refusal;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** What an account or a token is for. Each may have several. */
public enum Role {
    EDITOR,
    TEMPLATE_AUTHOR,
    PUBLISHER,
    SRE,
    ADMINISTRATOR;

    public boolean grants(Permission permission) {
        return this == ADMINISTRATOR
                || switch (permission) {
                    case NONE, VIEW -> true;
                    case EDIT -> this != SRE;
                    case CATALOG -> this == EDITOR || this == PUBLISHER;
                    case TEMPLATES -> this == TEMPLATE_AUTHOR;
                    case RELEASE -> this == PUBLISHER;
                    case STEER -> this == PUBLISHER || this == SRE;
                    case OPERATE -> this == SRE;
                    case ADMINISTER -> false;
                };
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @JsonCreator
    public static Role parse(String label) {
        for (Role role : values()) {
            if (role.label().equals(label)) return role;
        }
        throw Refusal.invalid("There is no role \"" + label + "\". The roles are "
                        + Arrays.stream(values()).map(Role::label).collect(Collectors.joining(", ")) + ".")
                .with("field", "roles");
    }
}
