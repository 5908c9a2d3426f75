package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Caller;
import dev.vitrine.backoffice.Guard;
import dev.vitrine.cms.console.Policy;
import dev.vitrine.model.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/**
 * Names the caller of a request to the console. Browsers send cookies to every port of a host, and SameSite takes the
 * shop for the same site. So the cookie counts only if the console itself made the request, or a window is being opened.
 */
final class SessionFilter extends OncePerRequestFilter {
    private final Sessions sessions;
    private final HandlerExceptionResolver problems;

    SessionFilter(Sessions sessions, HandlerExceptionResolver problems) {
        this.sessions = sessions;
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader(Policy.HEADER, Policy.SANDBOX);
        boolean foreign = request.getHeader("Sec-Fetch-Site") instanceof String site
                && !site.equals("same-origin")
                && !site.equals("none");
        if (foreign && !Guard.reads(request)) {
            problems.resolveException(
                    request,
                    response,
                    null,
                    new Refusal(HttpStatus.FORBIDDEN, "Only the console's own screens can send this."));
            return;
        }
        try {
            if ((!foreign || "document".equals(request.getHeader("Sec-Fetch-Dest")))
                    && sessions.caller(request) instanceof Caller caller) {
                SecurityContextHolder.setContext(new SecurityContextImpl(caller.authentication()));
            }
        } catch (DataAccessException e) {
            problems.resolveException(request, response, null, e);
            return;
        }
        chain.doFilter(request, response);
    }
}
