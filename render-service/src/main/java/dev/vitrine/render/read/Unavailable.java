package dev.vitrine.render.read;

import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;

/** Cannot tell now. It is thrown for every request of an outage, so it has no stack trace. */
public final class Unavailable extends RuntimeException {
    public Unavailable(String message) {
        super(message, null, false, false);
    }

    /** Whether a failure says only that something is down or busy, and so nothing about what was asked for. */
    public static boolean isCauseOf(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof Unavailable || cause instanceof RejectedExecutionException;
    }
}
