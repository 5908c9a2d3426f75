package dev.vitrine.model.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Digests;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** A file that pages refer to, named by a hash of its media type and bytes, so that its URL never changes meaning. */
public final class Asset {
    private static final String ROOT = "/_/assets/";
    private static final int HASH_BYTES = 16;
    private static final Pattern URL = Pattern.compile(ROOT + "([0-9a-f]{" + 2 * HASH_BYTES + "})/[^/]+");
    private static final String TYPE = "type";
    private static final String BODY = "body";

    private final String mediaType;
    private final byte[] body;

    public Asset(String mediaType, byte[] body) {
        this.mediaType = mediaType;
        this.body = body;
    }

    /** Empty for a tombstone. */
    public static Optional<Asset> fromFields(Map<String, byte[]> fields) {
        return Optional.ofNullable(fields.get(BODY))
                .map(body -> new Asset(new String(requireNonNull(fields.get(TYPE)), UTF_8), body));
    }

    /** The URL of the asset with this hash. It ends in the file's name, which is only there for people. */
    public static String url(String hash, String path) {
        return ROOT + hash + "/" + UriUtils.encode(path.substring(path.lastIndexOf('/') + 1), UTF_8);
    }

    /** The hash in a normal path, or null if it is not an asset's. */
    public static @Nullable String hashIn(String path) {
        Matcher url = URL.matcher(path);
        return url.matches() ? url.group(1) : null;
    }

    public String hash() {
        MessageDigest sha = Digests.sha256();
        sha.update((mediaType + "\n").getBytes(UTF_8));
        return HexFormat.of().formatHex(sha.digest(body), 0, HASH_BYTES);
    }

    public Map<String, byte[]> toFields() {
        return Map.of(TYPE, mediaType.getBytes(UTF_8), BODY, body);
    }

    public String mediaType() {
        return mediaType;
    }

    public byte[] body() {
        return body;
    }
}
