package dev.vitrine.cms.console;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** The request that this thread serves. */
public final class Requests {
    public static final String CSRF_HEADER = "X-CSRF-Token";

    private Requests() {}

    /** Whether htmx or {@code send} made it, rather than the browser for a window or a frame. */
    public static boolean isScripted(HttpServletRequest request) {
        return request.getHeader(CSRF_HEADER) != null;
    }

    /** The path and query, as they were sent. */
    public static String place(HttpServletRequest request) {
        return request.getRequestURI() + (request.getQueryString() instanceof String query ? "?" + query : "");
    }

    static HttpServletRequest request() {
        return attributes().getRequest();
    }

    static HttpServletResponse response() {
        return requireNonNull(attributes().getResponse());
    }

    private static ServletRequestAttributes attributes() {
        return (ServletRequestAttributes) RequestContextHolder.currentRequestAttributes();
    }
}
