package dev.vitrine.backoffice;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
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

    private final AuthenticationManager tokens;
    private final RequestMatcher exempt;
    private final AuthenticationEntryPoint unauthorised;
    private final HandlerExceptionResolver problems;

    BearerFilter(
            AuthenticationManager tokens,
            RequestMatcher exempt,
            AuthenticationEntryPoint unauthorised,
            HandlerExceptionResolver problems) {
        this.tokens = tokens;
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
            var claim = UsernamePasswordAuthenticationToken.unauthenticated(
                    null, header.substring(SCHEME.length()).strip());
            try {
                SecurityContextHolder.setContext(new SecurityContextImpl(tokens.authenticate(claim)));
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
