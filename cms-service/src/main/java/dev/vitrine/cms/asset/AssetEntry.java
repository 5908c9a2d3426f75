package dev.vitrine.cms.asset;

import java.time.Instant;
import org.springframework.http.MediaType;

/** The file that was last uploaded under a path. */
public record AssetEntry(String path, String hash, String mediaType, int size, String savedBy, Instant savedAt) {
    private static final MediaType CSS = new MediaType("text", "css");

    boolean isStylesheet() {
        return CSS.includes(MediaType.parseMediaType(mediaType));
    }
}
