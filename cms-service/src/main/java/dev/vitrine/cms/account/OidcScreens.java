package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.Credentials;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.Secret;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.CookieValue;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Sends a person to the provider and takes them back. The visit waits in a sealed cookie, so any copy can finish it. */
@Controller
@RequestMapping("/console/oidc")
@Needs(Permission.NONE)
class OidcScreens {
    private static final String COOKIE = "vitrine_oidc";
    private static final Duration TIME_TO_RETURN = Duration.ofMinutes(10);
    /** A cookie holds 4 KB. */
    private static final int MAX_NEXT = 2000;

    private final Provider provider;
    private final Accounts accounts;
    private final Sessions sessions;
    private final Secret secret;
    private final Audit audit;
    private final Texts texts;
    private final Clock clock;

    OidcScreens(
            Provider provider,
            Accounts accounts,
            Sessions sessions,
            Secret secret,
            Audit audit,
            Texts texts,
            Clock clock) {
        this.provider = provider;
        this.accounts = accounts;
        this.sessions = sessions;
        this.secret = secret;
        this.audit = audit;
        this.texts = texts;
        this.clock = clock;
    }

    @GetMapping
    String leave(
            @RequestParam(defaultValue = "") String next, HttpServletRequest request, HttpServletResponse response) {
        var visit = new Provider.Visit(
                Credentials.random(16),
                Credentials.random(16),
                Credentials.random(32),
                SignInScreens.destination(next.length() > MAX_NEXT ? "" : next),
                clock.instant().plus(TIME_TO_RETURN));
        URI entrance = provider.entrance(visit);
        sessions.setCookie(COOKIE, secret.seal(COOKIE, Json.write(visit)), TIME_TO_RETURN, request, response);
        return "redirect:" + entrance;
    }

    @GetMapping("/callback")
    String arrive(
            @CookieValue(name = COOKIE, defaultValue = "") String sealed,
            @RequestParam(defaultValue = "") String state,
            @RequestParam(defaultValue = "") String code,
            HttpServletRequest request,
            HttpServletResponse response) {
        sessions.setCookie(COOKIE, "", Duration.ZERO, request, response);
        Provider.Visit visit = secret.unseal(COOKIE, sealed) instanceof byte[] json
                ? Json.MAPPER.readValue(json, Provider.Visit.class)
                : null;
        if (visit == null
                || !Secret.matches(visit.state(), state)
                || clock.instant().isAfter(visit.expires())) throw forbidden("oidc.stale");
        if (code.isBlank()) throw forbidden("oidc.refused");
        Account account = accounts.follow(provider.identify(visit, code));
        if (account.disabled() || account.roles().all().isEmpty()) throw forbidden("oidc.no-role", account.name());
        sessions.start(account, request, response);
        audit.recordFor(account.caller(), "account.sign-in", account.name(), request.getRemoteAddr());
        return "redirect:" + visit.next();
    }

    private Refusal forbidden(String key, Object... arguments) {
        return new Refusal(HttpStatus.FORBIDDEN, texts.get(key, arguments));
    }
}
