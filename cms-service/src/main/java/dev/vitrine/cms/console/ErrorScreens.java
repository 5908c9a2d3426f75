package dev.vitrine.cms.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.backoffice.Guard;
import dev.vitrine.model.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.UriUtils;

/**
 * Shows a screen that cannot be had as a screen that says why, or as the sign-in. Scripts get problem details as the API's
 * callers do, and {@code console.js} shows them at their field or as a toast.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class ErrorScreens implements HandlerExceptionResolver {
    private static final Logger log = LoggerFactory.getLogger(ErrorScreens.class);

    private final Policy policy;
    private final Texts texts;

    ErrorScreens(Policy policy, Texts texts) {
        this.policy = policy;
        this.texts = texts;
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (!request.getRequestURI().startsWith("/console") || Requests.isScripted(request) || response.isCommitted())
            return null;
        policy.applyToScreen(request, response);
        return switch (NestedExceptionUtils.getMostSpecificCause(failure)) {
            case Refusal refusal when refusal.status() == HttpStatus.UNAUTHORIZED -> signIn(request);
            case Refusal refusal
            when refusal.details().get("roles") instanceof List<?> roles ->
                screen(
                        refusal.status(),
                        texts.get(
                                "js.needs-role",
                                roles.stream()
                                        .map(role -> texts.get("js.role." + role))
                                        .collect(Collectors.joining(" / "))));
            case Refusal refusal -> screen(refusal.status(), refusal.getMessage());
            default -> unexpected(request, failure);
        };
    }

    private ModelAndView unexpected(HttpServletRequest request, Exception failure) {
        if (failure instanceof ErrorResponse error) return screen(error.getStatusCode(), texts.get("error.address"));
        if (failure instanceof TypeMismatchException) return screen(HttpStatus.BAD_REQUEST, texts.get("error.address"));
        log.error("The screen {} failed.", request.getRequestURI(), failure);
        return failure instanceof DataAccessException
                ? screen(HttpStatus.SERVICE_UNAVAILABLE, texts.get("error.database"))
                : screen(HttpStatus.INTERNAL_SERVER_ERROR, texts.get("js.failed"));
    }

    private static ModelAndView signIn(HttpServletRequest request) {
        String next = Guard.reads(request) ? "?next=" + UriUtils.encode(Requests.place(request), UTF_8) : "";
        return new ModelAndView("redirect:/console/sign-in" + next);
    }

    private ModelAndView screen(HttpStatusCode status, String message) {
        String title = switch (status.value()) {
            case 403 -> "error.forbidden";
            case 404 -> "error.not-found";
            default -> "error.other";
        };
        return new ModelAndView("problem", Map.of("title", texts.get(title), "message", message), status);
    }
}
