package dev.vitrine.model.page;

import dev.vitrine.model.Secret;
import java.time.Instant;
import java.time.InstantSource;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Signs and checks the right to see one page's predeploy version until a set time. A pattern's covers all its pages. */
public final class PreviewLinks {
    /** The query parameter that carries the signature. */
    public static final String PARAMETER = "preview";

    private static final Pattern TICKET = Pattern.compile("([0-9]{1,12})\\.(.+)");

    private final Secret secret;
    private final InstantSource clock;

    public PreviewLinks(Secret secret, InstantSource clock) {
        this.secret = secret;
        this.clock = clock;
    }

    /** The query of a link, without its question mark. */
    public String query(PageUrl url, Instant expiry) {
        String seconds = Long.toString(expiry.getEpochSecond());
        return "predeploy=true&" + PARAMETER + "=" + seconds + "." + signature(url, seconds);
    }

    public boolean allows(PageUrl url, String parameter) {
        Matcher parts = TICKET.matcher(parameter);
        return parts.matches()
                && clock.instant().getEpochSecond() < Long.parseLong(parts.group(1))
                && Secret.matches(signature(url, parts.group(1)), parts.group(2));
    }

    private String signature(PageUrl url, String seconds) {
        return secret.sign("preview", seconds + " " + url);
    }
}
