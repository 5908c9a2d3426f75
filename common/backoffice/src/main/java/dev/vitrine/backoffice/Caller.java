package dev.vitrine.backoffice;

import java.security.Principal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/**
 * Who makes a request: a person, or a token. The two share one set of names, which handlers get from their {@link
 * Principal} for history.
 */
public record Caller(String name, Roles roles, Via via) implements Principal {
    public enum Via {
        CONSOLE,
        TOKEN
    }

    /** Null before sign-in, in calls between services, and on a thread that serves no request. */
    public static @Nullable Caller current() {
        return SecurityContextHolder.getContext().getAuthentication() instanceof Authentication proof
                        && proof.getPrincipal() instanceof Caller caller
                ? caller
                : null;
    }

    public boolean may(Permission permission) {
        return roles.grant(permission);
    }

    public Authentication authentication() {
        return UsernamePasswordAuthenticationToken.authenticated(this, null, List.of());
    }

    @Override
    public String getName() {
        return name;
    }
}
