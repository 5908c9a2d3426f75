package dev.vitrine.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The installation's one secret. Each use derives its own value from it, so none can stand in for another. */
public final class Secret {
    private static final int MIN_LENGTH = 32;
    private static final String ALGORITHM = "HmacSHA256";

    private final SecretKeySpec key;

    public Secret(String text) {
        if (text.length() < MIN_LENGTH) {
            throw new IllegalArgumentException("Set VITRINE_SECRET to the same random text of at least " + MIN_LENGTH
                    + " characters for every service, such as the output of `openssl rand -hex 32`.");
        }
        this.key = new SecretKeySpec(text.getBytes(UTF_8), ALGORITHM);
    }

    /** The {@code Authorization} header of calls between services. */
    public String internalAuthorization() {
        return "Bearer " + sign("internal", "");
    }

    /** A signature that is safe in a URL. */
    public String sign(String purpose, String message) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            byte[] signature = mac.doFinal((purpose + "\n" + message).getBytes(UTF_8));
            return Base64.getUrlEncoder().withoutPadding().encodeToString(signature);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The content with its signature, safe in a header or a cookie. Anyone can read it, and nobody can change it. */
    public String seal(String purpose, byte[] content) {
        String encoded = Base64.getUrlEncoder().withoutPadding().encodeToString(content);
        return sign(purpose, encoded) + "." + encoded;
    }

    /** Null unless this secret sealed it for this purpose. */
    public byte @Nullable [] unseal(String purpose, String sealed) {
        String[] parts = sealed.split("\\.", 2);
        return parts.length == 2 && matches(sign(purpose, parts[1]), parts[0])
                ? Base64.getUrlDecoder().decode(parts[1])
                : null;
    }

    /** Compares in a time that says nothing about where the two differ. */
    public static boolean matches(String expected, @Nullable String given) {
        return given != null && MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
    }
}
