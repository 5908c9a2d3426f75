package dev.vitrine.backoffice;

import dev.vitrine.model.Refusal;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Enforces {@link Needs} before a handler reads anything, and sees to it that each change is in the audit log. */
public final class Guard implements HandlerInterceptor, WebMvcConfigurer {
    private static final Set<String> READS = Set.of("GET", "HEAD", "OPTIONS");

    private final Audit audit;

    Guard(Audit audit) {
        this.audit = audit;
    }

    public static @Nullable Permission declared(HandlerMethod handler) {
        Needs needs = handler.getMethodAnnotation(Needs.class);
        if (needs == null) needs = handler.getBeanType().getAnnotation(Needs.class);
        return needs == null ? null : needs.value();
    }

    public static boolean reads(HttpServletRequest request) {
        return READS.contains(request.getMethod());
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).excludePathPatterns("/internal/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Permission needed = needed(request, handler);
        if (needed == Permission.NONE) return true;
        if (Caller.current() == null) throw new Refusal(HttpStatus.UNAUTHORIZED, "Sign in first.");
        needed.demand();
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        Permission needed = needed(request, handler);
        boolean changes = !reads(request) && needed != Permission.NONE && needed != Permission.VIEW;
        if (changes && failure == null && response.getStatus() < HttpStatus.BAD_REQUEST.value())
            audit.complete(request);
    }

    private static Permission needed(HttpServletRequest request, Object handler) {
        if (!(handler instanceof HandlerMethod method) || request.getDispatcherType() != DispatcherType.REQUEST) {
            return Permission.NONE;
        }
        if (declared(method) instanceof Permission permission) return permission;
        return reads(request) ? Permission.VIEW : Permission.ADMINISTER;
    }
}
