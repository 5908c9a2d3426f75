package dev.vitrine.cms.page;

import dev.vitrine.cms.campaign.Schedule;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a page's badges say.
 *
 * @param share its gray's, if one is set for the snapshot that is gray now
 * @param pin the release that it is held at
 * @param due the next change that a campaign will make to it
 */
public record Standing(
        PageStatus status,
        RuleWatch.@Nullable Share share,
        @Nullable Version pin,
        Schedule.@Nullable Due due) {
    public static Standing of(PageStatus status, RuleWatch.Seen rules, Map<PageUrl, Schedule.Due> schedule) {
        RuleWatch.Share share = rules.grays().get(status.url());
        return new Standing(
                status,
                share != null && share.snapshot().equals(status.gray()) ? share : null,
                rules.pins().get(status.url()),
                schedule.get(status.url()));
    }
}
