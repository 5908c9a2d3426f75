package dev.vitrine.web;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.Secret;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.HandlerInterceptor;

/** Lets only other services through. As an interceptor it matches paths just as the handlers do, however spelled. */
final class InternalCalls implements HandlerInterceptor {
    private final String expected;

    InternalCalls(Secret secret) {
        this.expected = secret.internalAuthorization();
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (Secret.matches(expected, request.getHeader(HttpHeaders.AUTHORIZATION))) return true;
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        throw new Refusal(
                HttpStatus.UNAUTHORIZED, "This is for Vitrine's own services, which share one VITRINE_SECRET.");
    }
}
