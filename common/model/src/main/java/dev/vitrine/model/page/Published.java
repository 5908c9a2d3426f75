package dev.vitrine.model.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What is published at one URL: the hash {@code page:{url}}.
 *
 * @param current the live release, or null if the page is offline or was never released
 * @param snapshots JSON by field: a release's version, {@link #PREDEPLOY} or {@link #GRAY}
 * @param changesAt when a campaign next starts or ends here, which no cache may keep the page beyond
 */
public record Published(
        @Nullable Version current,
        Map<String, byte[]> snapshots,
        @Nullable Instant changesAt) {
    public static final String CURRENT = "current";
    public static final String PREDEPLOY = "predeploy";
    public static final String GRAY = "abVersion";
    /** How many of a page's releases the store holds. SQL holds them all. */
    public static final int RELEASES = 5;

    private static final String CHANGES_AT = "changesAt";

    public Published(@Nullable Version current, Map<String, byte[]> snapshots) {
        this(current, snapshots, null);
    }

    public static Published fromFields(Map<String, byte[]> fields) {
        Map<String, byte[]> snapshots = new HashMap<>(fields);
        byte[] current = snapshots.remove(CURRENT);
        byte[] changesAt = snapshots.remove(CHANGES_AT);
        return new Published(
                current == null ? null : Version.parse(new String(current, UTF_8)),
                snapshots,
                changesAt == null ? null : Instant.parse(new String(changesAt, UTF_8)));
    }

    public Map<String, byte[]> toFields() {
        Map<String, byte[]> fields = new TreeMap<>(snapshots);
        if (current != null) fields.put(CURRENT, current.toString().getBytes(UTF_8));
        if (changesAt != null) fields.put(CHANGES_AT, changesAt.toString().getBytes(UTF_8));
        return fields;
    }
}
