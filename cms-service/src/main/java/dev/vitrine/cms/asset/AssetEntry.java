package dev.vitrine.cms.asset;

import dev.vitrine.model.page.Asset;
import java.time.Instant;
import org.springframework.http.MediaType;

/** The file that was last uploaded under a path. */
public record AssetEntry(String path, String hash, String mediaType, int size, String savedBy, Instant savedAt) {
    private static final MediaType CSS = new MediaType("text", "css");

    /** Of the file as it was uploaded. */
    public String url() {
        return Asset.url(hash, path);
    }

    boolean isStylesheet() {
        return CSS.includes(MediaType.parseMediaType(mediaType));
    }
}
