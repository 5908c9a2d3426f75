package dev.vitrine.backoffice;

import dev.vitrine.model.Digests;
import dev.vitrine.model.page.PageUrl;

/** A page's key in SQL. It is computed from the URL, which is too long for an index. */
public final class PageIds {
    private PageIds() {}

    public static String of(PageUrl url) {
        return Digests.name(url.toString());
    }
}
