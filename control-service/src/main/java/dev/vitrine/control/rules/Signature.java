package dev.vitrine.control.rules;

import dev.vitrine.model.Refusal;
import java.security.Principal;
import org.jspecify.annotations.Nullable;

/** Who changes a rule, and why. */
public record Signature(String by, @Nullable String reason) {
    private static final int MAX_REASON = 2000;

    /** The body of a call that needs nothing else. */
    public record Reason(@Nullable String reason) {}

    /** A reason can stand in the body or in the query, since some clients send no body with a DELETE. */
    public static Signature of(Principal caller, @Nullable String inBody, @Nullable String inQuery) {
        String reason = inBody == null ? inQuery : inBody;
        if (reason != null && reason.length() > MAX_REASON) {
            throw Refusal.invalid("A reason can be at most " + MAX_REASON + " characters long.");
        }
        return new Signature(caller.getName(), reason);
    }

    public static Signature of(Principal caller, @Nullable String inQuery, @Nullable Reason body) {
        return of(caller, body == null ? null : body.reason(), inQuery);
    }

    public static Signature ofControl(String reason) {
        return new Signature("control", reason);
    }
}
