package dev.vitrine.cms.outbox;

import dev.vitrine.model.Key;
import org.jspecify.annotations.Nullable;

/** The order in which keys reach the store: each may name those of the stages before it. */
enum Stage {
    ASSETS,
    PAGES,
    ROUTES;

    static Stage of(Key key) {
        return switch (key) {
            case Key.AssetFile _ -> ASSETS;
            case Key.Page _, Key.SiteRecord _ -> PAGES;
            case Key.RouteList _ -> ROUTES;
            default -> throw new IllegalArgumentException("The CMS does not write " + key.text());
        };
    }

    @Nullable
    Stage earlier() {
        return switch (this) {
            case ASSETS -> null;
            case PAGES -> ASSETS;
            case ROUTES -> PAGES;
        };
    }
}
