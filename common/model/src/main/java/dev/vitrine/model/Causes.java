package dev.vitrine.model;

import org.springframework.core.NestedExceptionUtils;
import org.springframework.web.client.ResourceAccessException;

/** Puts a failure in one line, for a log. */
public final class Causes {
    private Causes() {}

    /** The innermost cause; and for a call that found nobody, its address, which that cause does not name. */
    public static String of(Throwable failure) {
        String cause = NestedExceptionUtils.getMostSpecificCause(failure).toString();
        for (Throwable outer = failure; outer != null; outer = outer.getCause()) {
            if (outer instanceof ResourceAccessException) return outer.getMessage() + " (" + cause + ")";
        }
        return cause;
    }
}
