package dev.vitrine.control.rules;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One change to one rule, as SQL has it. */
record Row(
        long revision,
        Kind kind,
        String targetId,
        Action action,
        String content,
        String madeBy,
        Instant madeAt,
        @Nullable String reason) {
    Entry<Rule> entry() {
        return new Entry<>(kind.parse(content), revision, madeBy, madeAt, reason);
    }
}
