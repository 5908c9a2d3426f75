package dev.vitrine.cms.publish;

import dev.vitrine.cms.page.Channel;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One change to one of a page's channels.
 *
 * @param snapshot what the channel holds since, or null if it was emptied
 */
public record PageEvent(
        Version version,
        Channel channel,
        @Nullable Version snapshot,
        String madeBy,
        Instant madeAt,
        @Nullable String note) {}
