package dev.vitrine.control.pages;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Routes;
import java.util.List;
import org.springframework.stereotype.Service;

/** Finds the page that a rule is meant for. */
@Service
public class Pages {
    private final PageMapper mapper;

    Pages(PageMapper mapper) {
        this.mapper = mapper;
    }

    /** Whether a page has this URL, or a pattern matches it or has its shape. */
    public boolean knows(PageUrl url) {
        return mapper.page(PageIds.of(url)) != null
                || (!url.isPattern() && mapper.page(PageIds.of(new PageUrl("", url.prefix(), null, ""))) != null)
                || mapper.patterns().stream()
                        .anyMatch(pattern -> url.isPattern()
                                ? pattern.prefix().equals(url.prefix())
                                        && pattern.suffix().equals(url.suffix())
                                : pattern.idIn(url.prefix()) != null);
    }

    /** Refuses a URL that is no page's own, and names the pattern that serves it if one does. */
    public PageMapper.Page get(PageUrl url) {
        if (mapper.page(PageIds.of(url)) instanceof PageMapper.Page page) return page;
        Routes.Match match =
                url.isPattern() ? null : new Routes(mapper.patterns(), List.of()).match(url.host(), url.prefix());
        throw Refusal.notFound("There is no page at " + url + "."
                + (match == null
                        ? ""
                        : " The pattern " + match.url() + " serves it: a rule on that covers all its pages."));
    }
}
