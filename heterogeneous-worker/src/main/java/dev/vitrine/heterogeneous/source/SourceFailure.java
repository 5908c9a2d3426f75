package dev.vitrine.heterogeneous.source;

import java.time.Duration;
import org.springframework.core.NestedExceptionUtils;

/** A call that brought no answer. Its message follows the source's name, and never holds a URL or a header. */
final class SourceFailure extends RuntimeException {
    enum Scope {
        /** Any call would have failed. */
        SOURCE,
        /** It may lie with one of the records that were asked for. */
        REQUEST,
        /** It lies with one of them, and will again. */
        RECORD
    }

    final Scope scope;
    final Duration retryAfter;

    SourceFailure(Scope scope, String message, Duration retryAfter) {
        super(message, null, false, false);
        this.scope = scope;
        this.retryAfter = retryAfter;
    }

    static SourceFailure ofSource(String message) {
        return new SourceFailure(Scope.SOURCE, message, Duration.ZERO);
    }

    static SourceFailure ofRequest(String message) {
        return new SourceFailure(Scope.REQUEST, message, Duration.ZERO);
    }

    static SourceFailure ofRecord(String message) {
        return new SourceFailure(Scope.RECORD, message, Duration.ZERO);
    }

    static SourceFailure of(Exception e) {
        return e instanceof SourceFailure known
                ? known
                : ofSource("failed: " + NestedExceptionUtils.getMostSpecificCause(e));
    }
}
