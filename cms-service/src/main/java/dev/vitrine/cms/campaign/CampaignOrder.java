package dev.vitrine.cms.campaign;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What to release, and when. Times are as a clock on the wall in {@code zone} shows them.
 *
 * @param start null for now
 * @param end null if the pages are to stay
 */
public record CampaignOrder(
        String name,
        List<PageUrl> pages,
        @Nullable String zone,
        @Nullable String start,
        @Nullable String end) {
    static final int MAX_PAGES = 200;
    private static final int MAX_NAME = 200;

    public CampaignOrder {
        if (name == null || name.isBlank() || name.length() > MAX_NAME)
            throw Refusal.invalid("A campaign needs a name of at most " + MAX_NAME + " characters.")
                    .with("field", "name");
        if (pages == null
                || pages.isEmpty()
                || pages.size() > MAX_PAGES
                || pages.stream().anyMatch(Objects::isNull))
            throw Refusal.invalid("A campaign needs from 1 to " + MAX_PAGES + " pages.")
                    .with("field", "pages");
        if (zone == null && (start != null || end != null))
            throw Refusal.invalid("A time needs \"zone\", such as Europe/Berlin.")
                    .with("field", "zone");
        name = name.strip();
        pages = pages.stream().distinct().toList();
    }
}
