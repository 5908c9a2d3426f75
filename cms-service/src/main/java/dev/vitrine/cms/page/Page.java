package dev.vitrine.cms.page;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import org.jspecify.annotations.Nullable;

/**
 * What a page's channels hold.
 *
 * @param live the version of the release that shoppers see, or null while the page is new or offline
 * @param predeploy a snapshot's id
 * @param gray a snapshot's id
 */
public record Page(
        PageUrl url,
        @Nullable Version live,
        @Nullable Version predeploy,
        @Nullable Version gray) {
    /** How {@code routes} lists a page. */
    public enum Route {
        RELEASED,
        UNRELEASED,
        NONE
    }

    public String id() {
        return PageIds.of(url);
    }

    public @Nullable Version on(Channel channel) {
        return switch (channel) {
            case RELEASE -> live;
            case PREDEPLOY -> predeploy;
            case GRAY -> gray;
        };
    }

    /** With one channel changed, or emptied, and the others as they are. */
    public Page with(Channel channel, @Nullable Version version) {
        return switch (channel) {
            case RELEASE -> new Page(url, version, predeploy, gray);
            case PREDEPLOY -> new Page(url, live, version, gray);
            case GRAY -> new Page(url, live, predeploy, version);
        };
    }

    public Route route() {
        if (live != null) return Route.RELEASED;
        return predeploy != null ? Route.UNRELEASED : Route.NONE;
    }
}
