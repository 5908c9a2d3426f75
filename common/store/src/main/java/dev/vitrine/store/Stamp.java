package dev.vitrine.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.vitrine.model.Digests;
import java.util.HexFormat;
import java.util.Map;

/**
 * What the store knows about a hash or a field. A stamp without a value is a tombstone; no stamp means "unknown".
 *
 * <p>It is stored as text of a fixed width, {@code 1:version:digest:changedAt}, whose first part is the format.
 *
 * @param version the ticket of the last write, in microseconds
 * @param digest of the values, by {@link Digests}
 * @param changedAt when the digest last changed, in milliseconds
 */
public record Stamp(long version, long digest, long changedAt) {
    /** The field of a whole hash's stamp, and the prefix of a single field's. */
    public static final String FIELD = "~";

    private static final long NO_VALUES = Digests.of(Map.of());

    public boolean isTombstone() {
        return digest == NO_VALUES;
    }

    public static Stamp parse(byte[] stored) {
        String text = new String(stored, US_ASCII);
        if (!text.startsWith("1:")) throw new IllegalStateException("The stamp " + text + " needs a newer Vitrine.");
        return new Stamp(
                Long.parseLong(text, 2, 18, 10),
                HexFormat.fromHexDigitsToLong(text, 19, 35),
                Long.parseLong(text, 36, 49, 10));
    }

    public byte[] toBytes() {
        return ("1:" + padded(version, 16) + ":" + HexFormat.of().toHexDigits(digest) + ":" + padded(changedAt, 13))
                .getBytes(US_ASCII);
    }

    private static String padded(long number, int width) {
        String digits = Long.toString(number);
        return "0".repeat(width - digits.length()) + digits;
    }
}
