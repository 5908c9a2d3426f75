package dev.vitrine.cms.publish;

import dev.vitrine.cms.page.Channel;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.Version;
import org.jspecify.annotations.Nullable;

/**
 * What to publish, and where.
 *
 * @param from {@code predeploy}, {@code gray} or a release's version, to promote that snapshot; or null for the draft
 * @param snapshot the id that the promoted snapshot must have, so that only what was checked goes out
 * @param note why, for the history
 */
public record Order(
        Channel channel,
        @Nullable String from,
        @Nullable Version snapshot,
        @Nullable String note) {
    public Order {
        if (channel == null) throw Refusal.invalid("The body needs \"channel\": predeploy, gray or release.");
        if (from != null && !from.matches("predeploy|gray|[0-9]{1,18}")) {
            throw Refusal.invalid("\"from\" must be predeploy, gray or a release's version.");
        }
        if (from == null && snapshot != null)
            throw Refusal.invalid("\"snapshot\" needs \"from\". To name a draft, send If-Match.");
    }

    boolean endsGray() {
        return channel == Channel.RELEASE && Channel.GRAY.label().equals(from);
    }
}
