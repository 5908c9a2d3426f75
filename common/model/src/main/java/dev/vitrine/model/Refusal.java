package dev.vitrine.model;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.http.HttpStatus;

/** A request that cannot be done, with a message for the person who made it. APIs report it as problem details. */
public final class Refusal extends RuntimeException {
    private final HttpStatus status;
    private final Map<String, Object> details = new LinkedHashMap<>();

    public Refusal(HttpStatus status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    /** The input is understood, and wrong. */
    public static Refusal invalid(String message) {
        return new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, message);
    }

    public static Refusal notFound(String message) {
        return new Refusal(HttpStatus.NOT_FOUND, message);
    }

    public static Refusal conflict(String message) {
        return new Refusal(HttpStatus.CONFLICT, message);
    }

    public static Refusal tooLarge(String message) {
        return new Refusal(HttpStatus.CONTENT_TOO_LARGE, message);
    }

    /** Something that the answer depends on is down. Trying again later may work. */
    public static Refusal unavailable(String message) {
        return new Refusal(HttpStatus.SERVICE_UNAVAILABLE, message);
    }

    /** Adds a member to the problem details, such as {@code line}. */
    public Refusal with(String name, Object value) {
        details.put(name, value);
        return this;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }

    public HttpStatus status() {
        return status;
    }

    public Map<String, Object> details() {
        return Collections.unmodifiableMap(details);
    }
}
