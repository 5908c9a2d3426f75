package dev.vitrine.backoffice;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Key;
import java.util.Map;

/** Every release there has been, for nodes that are pinned to one which the store no longer holds. */
public final class ReleaseArchive {
    private final ReleaseMapper mapper;

    ReleaseArchive(ReleaseMapper mapper) {
        this.mapper = mapper;
    }

    /** The snapshot under its version, or no field if the page had no such release. */
    public Map<String, byte[]> read(Key.Release release) {
        return mapper.snapshot(PageIds.of(release.url()), release.version()) instanceof String json
                ? Map.of(release.version().toString(), json.getBytes(UTF_8))
                : Map.of();
    }
}
