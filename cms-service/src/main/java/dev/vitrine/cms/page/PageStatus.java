package dev.vitrine.cms.page;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a page stands. See {@link Page}.
 *
 * @param title what the draft's data has under this name, or empty
 * @param template the draft's
 * @param draftAhead whether the draft differs from the one that the live release was made of
 */
public record PageStatus(
        PageUrl url,
        String title,
        String template,
        @Nullable Version live,
        @Nullable Version predeploy,
        @Nullable Version gray,
        boolean draftAhead,
        String savedBy,
        Instant savedAt) {}
