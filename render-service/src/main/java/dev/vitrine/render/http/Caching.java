package dev.vitrine.render.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Duration;

/** The headers that say who may keep an answer. Every answer has one, errors too. */
public final class Caching {
    /** For errors, and for stale and fallback answers. */
    public static final Caching NONE = new Caching("no-store");
    /** Only the shopper's browser, which asks again each time. */
    public static final Caching PRIVATE = new Caching("private, no-cache");
    /** A preview's link is a credential, and its content a secret. */
    public static final Caching PREVIEW =
            new Caching("private, no-store\r\nX-Robots-Tag: noindex\r\nReferrer-Policy: no-referrer");

    public static final Caching FOREVER = new Caching("public, max-age=31536000, immutable");

    final byte[] headers;

    private Caching(String value) {
        this.headers = ("Cache-Control: " + value + "\r\n").getBytes(US_ASCII);
    }

    public static Caching shared(Duration maxAge) {
        return new Caching("public, max-age=" + maxAge.toSeconds());
    }
}
