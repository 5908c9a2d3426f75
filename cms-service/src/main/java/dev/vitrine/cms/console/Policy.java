package dev.vitrine.cms.console;

import dev.vitrine.web.Addresses;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/**
 * The content security policy. A screen may load from the console alone, and has no inline script or style. Any answer
 * that is not a screen is sandboxed unless its handler sets a policy, so a template or an upload that is sent back
 * never runs with the console's origin.
 */
@Component
public final class Policy {
    public static final String HEADER = "Content-Security-Policy";
    public static final String SANDBOX = "sandbox; default-src 'none'; frame-ancestors 'self'";

    private static final String ADDED = Policy.class.getName();
    private static final Map<String, String> SCREEN = Map.of(
            "default-src", "'none'",
            "script-src", "'self'",
            "style-src", "'self'",
            "img-src", "'self' data:",
            "font-src", "'self'",
            "connect-src", "'self'",
            "frame-src", "'self'",
            "form-action", "'self'",
            "base-uri", "'none'",
            "frame-ancestors", "'none'");

    private final String shop;

    Policy(Addresses addresses) {
        shop = addresses.shopUrl().getScheme() + "://" + addresses.shopUrl().getRawAuthority();
    }

    /** Adds a source to the present screen's policy. A fragment lives under the policy of the screen that it joins. */
    public void allow(String directive, String source) {
        directives(Requests.request()).merge(directive, source, (sources, added) -> sources + " " + added);
    }

    /** Adds the shop's origin, as for {@code img-src} or {@code frame-src}. */
    public void allowShop(String... directives) {
        for (String directive : directives) allow(directive, shop);
    }

    void applyToScreen(HttpServletRequest request, HttpServletResponse response) {
        response.setHeader(
                HEADER,
                directives(request).entrySet().stream()
                        .map(directive -> directive.getKey() + " " + directive.getValue())
                        .collect(Collectors.joining("; ")));
    }

    private record Directives(Map<String, String> sources) {}

    private static Map<String, String> directives(HttpServletRequest request) {
        if (request.getAttribute(ADDED) instanceof Directives directives) return directives.sources();
        var directives = new Directives(new TreeMap<>(SCREEN));
        request.setAttribute(ADDED, directives);
        return directives.sources();
    }
}
