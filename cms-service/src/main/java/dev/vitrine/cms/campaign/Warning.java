package dev.vitrine.cms.campaign;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.cms.Labelled;
import dev.vitrine.model.page.PageUrl;
import org.jspecify.annotations.Nullable;

/**
 * Why shoppers may not see a page as a campaign means them to.
 *
 * @param other the name of the campaign that it overlaps
 */
public record Warning(
        Kind kind,
        PageUrl url,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String other,
        String message) {
    public enum Kind implements Labelled {
        OVERLAP("%s is also in the campaign %s at that time. Shoppers see the one that started later."),
        PIN("%s is pinned. Shoppers will not see the campaign there until the pin is removed."),
        GRAY("%s has a gray. Its share of shoppers will go on seeing that."),
        TAKEDOWN("%s is taken down. Shoppers will not see the campaign there."),
        LATER_RELEASE("%s has been changed since the campaign started. The end will leave it as it is.");

        private final String wording;

        Kind(String wording) {
            this.wording = wording;
        }

        Warning on(PageUrl url, @Nullable String other) {
            return new Warning(this, url, other, wording.formatted(url, other));
        }
    }
}
