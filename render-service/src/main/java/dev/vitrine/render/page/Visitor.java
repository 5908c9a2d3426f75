package dev.vitrine.render.page;

import dev.vitrine.model.rules.Rules;
import dev.vitrine.render.http.Request;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Who is asking, as far as a gray is concerned. A visitor with no cookie is given a name only if a gray needs one. */
public final class Visitor {
    private static final String COOKIE = "vitrine_visitor=";

    private final @Nullable Request request;
    private @Nullable String name;
    private boolean isNew;

    public Visitor(Request request) {
        this.request = request;
    }

    /** One who is asked about, and is never given a name. */
    Visitor(@Nullable String name) {
        this.request = null;
        this.name = name;
    }

    /** The cookie's value, whatever it is. */
    public @Nullable String name() {
        if (name != null || request == null) return name;
        for (String header : request.headers().getAll(HttpHeaderNames.COOKIE)) {
            for (int at = header.indexOf(COOKIE); at >= 0; at = header.indexOf(COOKIE, at + 1)) {
                if (at > 0 && header.charAt(at - 1) != ' ' && header.charAt(at - 1) != ';') continue;
                int end = header.indexOf(';', at);
                name = header.substring(at + COOKIE.length(), end < 0 ? header.length() : end)
                        .strip();
                return name;
            }
        }
        return null;
    }

    boolean isIn(Rules.Gray gray) {
        if (gray.percent() <= 0 || gray.percent() >= 100) return gray.percent() >= 100;
        if (name() == null && request != null) {
            // It only spreads visitors, and guards nothing, so it need not be hard to guess.
            name = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
            isNew = true;
        }
        return name != null && gray.includes(name);
    }

    /** The header that makes a new name stick, or nothing. */
    String cookieHeader() {
        return isNew ? "Set-Cookie: " + COOKIE + name + "; Path=/; Max-Age=31536000; SameSite=Lax; HttpOnly\r\n" : "";
    }
}
