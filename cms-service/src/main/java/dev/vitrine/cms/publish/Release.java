package dev.vitrine.cms.publish;

import dev.vitrine.model.page.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One release of one page.
 *
 * @param version also the id of the release, which all its pages share
 * @param replaced the release that was live before, or null if the page was new or offline
 */
public record Release(
        Version version,
        Version snapshot,
        String template,
        @Nullable Version replaced,
        boolean live,
        String publishedBy,
        Instant publishedAt,
        @Nullable String note) {}
