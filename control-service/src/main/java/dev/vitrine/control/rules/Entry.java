package dev.vitrine.control.rules;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A rule in the set, with the change that made it as it is. */
public record Entry<R extends Rule>(
        @JsonUnwrapped R rule,
        long revision,
        String madeBy,
        Instant madeAt,
        @Nullable String reason) {}
