package dev.vitrine.cms.redirect;

import static java.util.Objects.requireNonNullElse;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.PageIds;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Limits;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.origin.RouteList;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.cms.page.Counters;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.publish.RulesOnPages;
import dev.vitrine.model.Key;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Redirect;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * URLs that have moved. They are part of {@code routes}, so a node answers them with no I/O. One that would lead to
 * another is saved as leading to the end, and one that would close a circle is refused.
 */
@Service
public class Redirects {
    /** Every table that has a {@code page_id}. */
    static final List<String> TABLES_OF_A_PAGE =
            List.of("drafts", "release_pages", "page_events", "batch_pages", "campaign_pages");

    public record Entry(PageUrl from, PageUrl to, String madeBy, Instant madeAt) {}

    /**
     * What a change did.
     *
     * @param redirects whether {@code from} now leads to {@code to}. A page that was not live leaves nothing behind
     * @param stored whether the store has it yet
     */
    public record Saved(PageUrl from, PageUrl to, boolean redirects, boolean stored) {}

    private final RedirectMapper mapper;
    private final Pages pages;
    private final Drafts drafts;
    private final Counters counters;
    private final RouteList routes;
    private final RulesOnPages rules;
    private final PageOutbox outbox;
    private final TransactionTemplate transaction;
    private final Limits limits;
    private final Audit audit;
    private final Clock clock;

    Redirects(
            RedirectMapper mapper,
            Pages pages,
            Drafts drafts,
            Counters counters,
            RouteList routes,
            RulesOnPages rules,
            PageOutbox outbox,
            TransactionTemplate transaction,
            Limits limits,
            Audit audit,
            Clock clock) {
        this.mapper = mapper;
        this.pages = pages;
        this.drafts = drafts;
        this.counters = counters;
        this.routes = routes;
        this.rules = rules;
        this.outbox = outbox;
        this.transaction = transaction;
        this.limits = limits;
        this.audit = audit;
        this.clock = clock;
    }

    /** Those with this text in either URL, by source. */
    public Listing<Entry> list(String text, String after, @Nullable Integer limit) {
        return Listing.of(
                limit,
                count -> mapper.list(text, after, count),
                entry -> entry.from().toString());
    }

    /** Replaces any redirect from the same URL. */
    public Saved save(Redirect wanted, String by) {
        Redirect saved = transaction.execute(_ -> {
            counters.lock(Counters.PAGES);
            outbox.add(routes.change());
            if (mapper.livePages(PageIds.of(wanted.from())) > 0) {
                throw Refusal.conflict(wanted.from() + " is a live page. Move it, or take it offline first.");
            }
            PageUrl end = requireNonNullElse(mapper.target(PageIds.of(wanted.to())), wanted.to());
            if (end.equals(wanted.from())) throw circle(wanted.from());
            var direct = new Redirect(wanted.from(), end);
            add(direct, by);
            audit.record("redirect.save", direct.from(), "to " + end);
            return direct;
        });
        return new Saved(saved.from(), saved.to(), true, outbox.flush());
    }

    /** Says whether the store has the change yet. */
    public boolean delete(PageUrl from) {
        transaction.executeWithoutResult(_ -> {
            outbox.add(routes.change());
            if (mapper.remove(PageIds.of(from)) == 0) throw Refusal.notFound("There is no redirect from " + from + ".");
            audit.record("redirect.delete", from, "");
        });
        return outbox.flush();
    }

    /** Gives a page another URL, with its draft, channels, history and campaigns. If it is live, the old one redirects. */
    public Saved move(PageUrl from, PageUrl to, String by) {
        if (!Objects.equals(from.kind(), to.kind())) {
            throw Refusal.invalid("%s and %s must have the same placeholder, or none.".formatted(from, to));
        }
        var redirect = new Redirect(from, to);
        String oldId = PageIds.of(from);
        String newId = PageIds.of(to);
        Page moved = transaction.execute(_ -> {
            counters.lock(Counters.PAGES);
            Page page = pages.lock(from);
            // A campaign would release it at the new URL, so moving it is as much a publisher's as moving a live one.
            if (page.live() != null || mapper.campaigns(oldId) > 0) Permission.RELEASE.demand();
            outbox.add(routes.change());
            if (mapper.pages(newId) > 0) throw Refusal.conflict("There is already a page at " + to + ".");
            pages.requireNoRival(to);
            List<String> standing = rules.on(oldId);
            if (!standing.isEmpty())
                throw Refusal.conflict(
                        from + " has a " + standing.getFirst() + ", which would not move with it. Remove that first.");
            mapper.movePage(oldId, newId, to, to.isPattern() ? Pages.shape(to) : null);
            TABLES_OF_A_PAGE.forEach(table -> mapper.moveRows(table, oldId, newId));
            drafts.index(drafts.get(to));
            if (page.live() != null) {
                mapper.remove(newId);
                add(redirect, by);
            }
            outbox.add(new StaleKey(new Key.Page(to), mapper.weight(newId)));
            audit.record("page.move", from, "to " + to);
            return page;
        });
        boolean stored = outbox.flush();
        // Only now: emptied before the redirect is known, the old URL would be 404 for a moment.
        if (stored) outbox.add(new StaleKey(new Key.Page(from), 0));
        return new Saved(from, to, moved.live() != null, stored);
    }

    private void add(Redirect redirect, String by) {
        String id = PageIds.of(redirect.from());
        String targetId = PageIds.of(redirect.to());
        if (mapper.remove(id) == 0 && mapper.count() + counters.read(Counters.PAGES) >= limits.pages()) {
            throw Refusal.invalid(
                    "There can be at most " + limits.pages() + " pages and redirects (vitrine.limits.pages).");
        }
        mapper.retarget(id, targetId, redirect.to());
        mapper.add(id, targetId, redirect, by, clock.instant());
        // Through a pattern, a circle can close on URLs that no row names.
        if (routes.fresh().circle() instanceof PageUrl caught) throw circle(caught);
    }

    private static Refusal circle(PageUrl start) {
        return Refusal.conflict("The redirects from " + start + " would go round in a circle.");
    }
}
