package dev.vitrine.cms.editor;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.web.Addresses;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;

/** Where shoppers find a page. */
final class ShopLinks {
    private ShopLinks() {}

    /** Null for a pattern, which is no one place. */
    static @Nullable String of(Addresses addresses, PageUrl url) {
        if (url.isPattern()) return null;
        var origin = UriComponentsBuilder.fromUri(addresses.shopUrl())
                .replacePath(null)
                .replaceQuery(null);
        return (url.host().isEmpty() ? origin : origin.host(url.host())).toUriString() + url.link("");
    }
}
