package dev.vitrine.cms.page;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.model.Refusal;
import java.util.Arrays;
import java.util.Locale;

/** Where a snapshot is published: for those with a preview link, for a share of shoppers, or for all. */
public enum Channel {
    PREDEPLOY,
    GRAY,
    RELEASE;

    @JsonCreator
    public static Channel parse(String label) {
        return Arrays.stream(values())
                .filter(channel -> channel.label().equals(label))
                .findAny()
                .orElseThrow(() ->
                        Refusal.invalid("\"" + label + "\" is not a channel. They are predeploy, gray and release."));
    }

    /** What it takes to put a snapshot here, or to withdraw one. */
    public Permission needs() {
        return this == PREDEPLOY ? Permission.EDIT : Permission.RELEASE;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
