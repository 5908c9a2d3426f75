package dev.vitrine.cms.publish;

import dev.vitrine.model.Refusal;
import org.jspecify.annotations.Nullable;

/** Who changes a channel, and why. */
public record Signature(String by, @Nullable String note) {
    private static final int MAX_NOTE = 2000;

    public Signature {
        if (note != null && note.length() > MAX_NOTE)
            throw Refusal.invalid("A note can be at most " + MAX_NOTE + " characters long.");
    }
}
