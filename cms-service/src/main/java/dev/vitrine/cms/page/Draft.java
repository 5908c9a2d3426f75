package dev.vitrine.cms.page;

import dev.vitrine.model.page.PageUrl;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the next publish of a page would freeze.
 *
 * @param tag names its content, and is its ETag
 */
public record Draft(
        PageUrl url,
        String template,
        Map<String, @Nullable Object> data,
        String tag,
        String savedBy,
        Instant savedAt) {}
