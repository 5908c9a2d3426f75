package dev.vitrine.backoffice;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Function;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Names the caller of a request that carries a token. */
final class BearerFilter extends OncePerRequestFilter {
    private static final String SCHEME = "Bearer ";

    private final Function<String, Caller> callers;
    private final RequestMatcher exempt;
    private final AuthenticationEntryPoint unauthorised;
    private final HandlerExceptionResolver problems;

    BearerFilter(
            Function<String, Caller> callers,
            RequestMatcher exempt,
            AuthenticationEntryPoint unauthorised,
            HandlerExceptionResolver problems) {
        this.callers = callers;
        this.exempt = exempt;
        this.unauthorised = unauthorised;
        this.problems = problems;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return exempt.matches(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            try {
                Caller caller = callers.apply(header.substring(SCHEME.length()).strip());
                SecurityContextHolder.setContext(new SecurityContextImpl(caller.authentication()));
            } catch (AuthenticationException e) {
                unauthorised.commence(request, response, e);
                return;
            } catch (RuntimeException e) {
                // With SQL down nobody can be told that their token is wrong.
                if (problems.resolveException(request, response, null, e) == null) throw e;
                return;
            }
        }
        chain.doFilter(request, response);
    }
}
