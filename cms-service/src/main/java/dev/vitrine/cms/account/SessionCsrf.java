package dev.vitrine.cms.account;

import dev.vitrine.cms.console.Requests;
import dev.vitrine.model.Secret;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.security.web.csrf.DefaultCsrfToken;

/** The CSRF token is a signature of the session's id. It is in no cookie, where a page of the shop could read or set it. */
record SessionCsrf(Sessions sessions, Secret secret) implements CsrfTokenRepository {
    @Override
    public CsrfToken loadToken(HttpServletRequest request) {
        return generateToken(request);
    }

    @Override
    public CsrfToken generateToken(HttpServletRequest request) {
        return new DefaultCsrfToken(Requests.CSRF_HEADER, "_csrf", secret.sign("csrf", sessions.id(request)));
    }

    @Override
    public void saveToken(@Nullable CsrfToken token, HttpServletRequest request, HttpServletResponse response) {
        // It follows from the session, so there is nothing to keep.
    }
}
