package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Caller;
import dev.vitrine.backoffice.Credentials;
import dev.vitrine.model.Secret;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;

/**
 * Who is signed in. A session is a row in SQL that is read with its account on each request, so it works on every copy
 * of the CMS, and a change of roles holds at once.
 */
@Component
final class Sessions {
    private static final Duration TOUCH_EVERY = Duration.ofMinutes(1);

    private final SessionMapper mapper;
    private final AccountMapper accounts;
    private final AccountSettings settings;
    private final Clock clock;
    private final String cookie;

    Sessions(SessionMapper mapper, AccountMapper accounts, AccountSettings settings, Clock clock, Secret secret) {
        this.mapper = mapper;
        this.accounts = accounts;
        this.settings = settings;
        this.clock = clock;
        // Two installations on one host would otherwise sign each other's people out.
        this.cookie =
                "vitrine_session_" + Credentials.hash(secret.sign("cookie", "")).substring(0, 8);
    }

    void start(Account account, HttpServletRequest request, HttpServletResponse response) {
        Instant now = clock.instant();
        mapper.endStartedBy(now.minus(settings.lifetime()));
        mapper.end(Credentials.hash(id(request)));
        String id = Credentials.random(32);
        mapper.add(Credentials.hash(id), account.name(), now);
        accounts.signedIn(account.name(), now);
        setCookie(cookie, id, settings.lifetime(), request, response);
    }

    @Nullable
    Caller caller(HttpServletRequest request) {
        if (id(request).isEmpty()) return null;
        String hash = Credentials.hash(id(request));
        Instant now = clock.instant();
        var session = mapper.find(hash, now.minus(settings.lifetime()), now.minus(settings.idle()));
        if (session == null) return null;
        if (session.usedAt().plus(TOUCH_EVERY).isBefore(now)) mapper.touch(hash, now);
        return new Caller(session.name(), session.roles(), Caller.Via.CONSOLE);
    }

    void end(HttpServletRequest request, HttpServletResponse response) {
        mapper.end(Credentials.hash(id(request)));
        setCookie(cookie, "", Duration.ZERO, request, response);
    }

    void endAll(String account) {
        mapper.endAll(account);
    }

    /**
     * Empty if there is none. A page of the shop on the same host can add a cookie of this name with a longer path, which
     * the browser then sends first: ours is the last.
     */
    String id(HttpServletRequest request) {
        String id = "";
        for (Cookie sent : Objects.requireNonNullElse(request.getCookies(), new Cookie[0])) {
            if (sent.getName().equals(cookie)) id = sent.getValue();
        }
        return id;
    }

    void setCookie(String name, String value, Duration life, HttpServletRequest request, HttpServletResponse response) {
        // A proxy that ends TLS may not say so, but the browser's Origin does.
        boolean secure = request.isSecure()
                || String.valueOf(settings.consoleUrl()).startsWith("https:")
                || String.valueOf(request.getHeader(HttpHeaders.ORIGIN)).startsWith("https:");
        var cookie = ResponseCookie.from(name, value)
                .path("/console")
                .maxAge(life)
                .httpOnly(true)
                .secure(secure)
                .sameSite("Lax");
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }
}
