package dev.vitrine.render.read;

/** Cannot tell now. It is thrown for every request of an outage, so it has no stack trace. */
public final class Unavailable extends RuntimeException {
    public Unavailable(String message) {
        super(message, null, false, false);
    }
}
