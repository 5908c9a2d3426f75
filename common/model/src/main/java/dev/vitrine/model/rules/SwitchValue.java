package dev.vitrine.model.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A switch, or a flag, that has been set.
 *
 * @param site the site whose nodes it is for, where it wins over a value for all; or null for all nodes
 * @param expiresAt when each node drops it by its own clock, or null for never
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SwitchValue(
        String name,
        Object value,
        @Nullable String site,
        @Nullable Instant expiresAt) {
    public boolean hasExpired(Instant now) {
        return expiresAt != null && !now.isBefore(expiresAt);
    }
}
