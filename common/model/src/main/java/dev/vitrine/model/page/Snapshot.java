package dev.vitrine.model.page;

import dev.vitrine.model.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A page's data and template, frozen together, so that it renders as it did whatever has changed since.
 *
 * @param format the version of this layout
 * @param id when it was frozen. A promoted snapshot keeps its id, and its release has a version of its own
 */
public record Snapshot(int format, Version id, FrozenTemplate template, Map<String, @Nullable Object> data) {
    private static final int FORMAT = 1;

    public Snapshot {
        if (format != FORMAT)
            throw new IllegalArgumentException("A snapshot of format " + format + " needs a newer Vitrine.");
    }

    public static Snapshot of(Version id, FrozenTemplate template, Map<String, @Nullable Object> data) {
        return new Snapshot(FORMAT, id, template, data);
    }

    public static Snapshot parse(byte[] json) {
        return Json.read(json, Snapshot.class);
    }

    public byte[] toJson() {
        return Json.write(this);
    }
}
