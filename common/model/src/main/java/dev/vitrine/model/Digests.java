package dev.vitrine.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Short names for content. */
public final class Digests {
    private Digests() {}

    /** The same on every machine for equal fields, in whatever order they are given. No fields is a tombstone. */
    public static long of(Map<String, byte[]> fields) {
        MessageDigest sha = sha256();
        new TreeMap<>(fields).forEach((name, value) -> {
            sha.update((name + "\n" + value.length + "\n").getBytes(UTF_8));
            sha.update(value);
        });
        return ByteBuffer.wrap(sha.digest()).getLong();
    }

    /** 32 hex digits that no other text has. */
    public static String name(String text) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(UTF_8)), 0, 16);
    }

    /** How an API token is stored. A token is long and random, so a fast hash will do. */
    public static String ofToken(String token) {
        return HexFormat.of().formatHex(sha256().digest(token.getBytes(UTF_8)));
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
