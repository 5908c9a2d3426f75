package dev.vitrine.backoffice;

import dev.vitrine.model.Digests;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Tokens and session ids. They are long and random, so a fast hash will do to store them. */
public final class Credentials {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Credentials() {}

    public static String random(int bytes) {
        var value = new byte[bytes];
        RANDOM.nextBytes(value);
        return HexFormat.of().formatHex(value);
    }

    public static String hash(String credential) {
        return Digests.ofToken(credential);
    }
}
