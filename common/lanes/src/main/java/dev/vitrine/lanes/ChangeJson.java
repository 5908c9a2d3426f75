package dev.vitrine.lanes;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Reads Vitrine's own change message. */
public final class ChangeJson {
    private ChangeJson() {}

    /** For reading a topic's past, whose bad messages have been set aside already. */
    public static Optional<Change> tryParse(byte @Nullable [] message) {
        try {
            return Optional.of(parse(message));
        } catch (Refusal _) {
            return Optional.empty();
        }
    }

    /** Refuses what is not one. */
    public static Change parse(byte @Nullable [] message) {
        if (message == null || message.length == 0) throw Refusal.invalid("The message is empty.");
        try {
            Change change = Json.INPUT.readValue(message, Change.class);
            if (change == null || change.kind() == null || change.id() == null) {
                throw Refusal.invalid("A change message needs a kind and an id.");
            }
            var _ = change.record();
            return change;
        } catch (JacksonException e) {
            throw Refusal.invalid("The message is not a change in JSON: " + e.getOriginalMessage());
        }
    }
}
