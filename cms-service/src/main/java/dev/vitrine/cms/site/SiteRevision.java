package dev.vitrine.cms.site;

import dev.vitrine.model.page.Site;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One saved state of a site. Revisions count from 1. */
public record SiteRevision(
        String name,
        int revision,
        Site site,
        String savedBy,
        Instant savedAt,
        @Nullable String note) {}
