package dev.vitrine.cms.page;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.catalog.Cards;
import dev.vitrine.cms.Limits;
import dev.vitrine.cms.Listing;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Routes;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The pages that exist. One comes to be with its first draft. */
@Service
public class Pages {
    private final PageMapper mapper;
    private final Counters counters;
    private final Limits limits;

    Pages(PageMapper mapper, Counters counters, Limits limits) {
        this.mapper = mapper;
        this.counters = counters;
        this.limits = limits;
    }

    public PageStatus status(PageUrl url) {
        PageStatus status = mapper.status(PageIds.of(url));
        if (status == null) throw unknown(url);
        return status;
    }

    public Listing<PageStatus> list(String after, @Nullable Integer limit) {
        return Listing.of(
                limit, count -> mapper.list(after, count), page -> page.url().toString());
    }

    boolean exists(PageUrl url) {
        return mapper.find(PageIds.of(url)) != null;
    }

    public Page get(PageUrl url) {
        Page page = mapper.find(PageIds.of(url));
        if (page == null) throw unknown(url);
        return page;
    }

    /** Until the caller's transaction ends, nobody else changes this page's draft or channels. */
    public Page lock(PageUrl url) {
        Page page = mapper.lock(PageIds.of(url));
        if (page == null) throw unknown(url);
        return page;
    }

    /** The pattern that product cards link to on this host, as a render node would choose it. */
    public @Nullable PageUrl productPages(String host) {
        return new Routes(mapper.releasedPatterns(), List.of()).patternFor(Cards.KIND, host);
    }

    /** Refuses a pattern that would answer the same requests as another one in {@code routes}. */
    public void requireNoRival(PageUrl url) {
        if (!url.isPattern()) return;
        for (Page other : mapper.ofShape(shape(url))) {
            if (other.url().equals(url) || other.route() == Page.Route.NONE) continue;
            throw Refusal.conflict("%s would answer the same requests as %s. Choose another URL, or first %s."
                    .formatted(
                            url,
                            other.url(),
                            other.live() != null
                                    ? "take that page offline"
                                    : "withdraw that page's predeploy version"));
        }
    }

    /** As {@link #lock}, and makes the page if it is new. */
    void lockOrAdd(PageUrl url) {
        String id = PageIds.of(url);
        if (mapper.lock(id) != null) return;
        long count = counters.lock(Counters.PAGES);
        if (mapper.lock(id) != null) return;
        if (count >= limits.pages())
            throw Refusal.invalid("There can be at most " + limits.pages() + " pages (vitrine.limits.pages).");
        requireNoRival(url);
        mapper.add(id, url, url.isPattern() ? shape(url) : null);
        counters.set(Counters.PAGES, count + 1);
    }

    static Refusal unknown(PageUrl url) {
        return Refusal.notFound("There is no page at " + url + ". Saving a draft makes one.");
    }

    /** Equal for patterns of which {@link PageUrl#competesWith} holds. */
    public static String shape(PageUrl pattern) {
        return PageIds.of(new PageUrl(pattern.host(), pattern.prefix(), "", pattern.suffix()));
    }
}
