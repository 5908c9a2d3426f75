package dev.vitrine.control.rules;

import dev.vitrine.backoffice.Audit;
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
    void recordIn(Audit audit) {
        String detail = reason == null ? content : reason + " " + content;
        audit.recordBy(
                madeBy,
                kind.label() + "." + action.label(),
                kind.parse(content).target().name(),
                detail);
    }

    Entry<Rule> entry() {
        return new Entry<>(kind.parse(content), revision, madeBy, madeAt, reason);
    }
}
