package dev.vitrine.control.gray;

import dev.vitrine.control.pages.PageMapper;
import dev.vitrine.control.pages.Pages;
import dev.vitrine.control.rules.Action;
import dev.vitrine.control.rules.Edits;
import dev.vitrine.control.rules.Entry;
import dev.vitrine.control.rules.Kind;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.control.rules.Signature;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.math.BigDecimal;
import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Gives a page's gray snapshot its share, and ends a rule whose snapshot is no longer the gray. */
@Service
public class Grays {
    private final Pages pages;
    private final PageMapper mapper;
    private final RuleBook book;
    private volatile List<Long> lastChecked = List.of();

    Grays(Pages pages, PageMapper mapper, RuleBook book) {
        this.pages = pages;
        this.mapper = mapper;
        this.book = book;
    }

    /** As people write it: {@code 20%}, {@code 0.5%}. */
    public static String percent(double share) {
        return BigDecimal.valueOf(share).stripTrailingZeros().toPlainString() + "%";
    }

    public String set(Edits edits, PageUrl url, GrayOrder order, Signature signature) {
        PageMapper.Page page = pages.get(url);
        if (!(page.gray() instanceof Version snapshot)) {
            throw Refusal.conflict(url + " has no gray snapshot. Publish one first, with {\"channel\": \"gray\"}.");
        }
        if (page.live() == null) {
            throw Refusal.conflict(url + " has no live release, which the visitors outside a gray need.");
        }
        if (order.snapshot() instanceof Version checked && !checked.equals(snapshot)) {
            throw Refusal.conflict("The gray of %s is the snapshot %s, not %s.".formatted(url, snapshot, checked));
        }
        Rule.Gray wanted = order.rule(url, snapshot);
        Rule.Gray gray =
                edits.present().get(wanted.target()) instanceof Rule.Gray running && isSameRollout(running, wanted)
                        ? running
                        : wanted;
        edits.set(gray, signature);
        String message = "The gray %s of %s goes to %s of visitors".formatted(snapshot, url, percent(gray.percent()))
                + (gray.steps().isEmpty()
                        ? "."
                        : ", at step %d of %d."
                                .formatted(gray.step(), gray.steps().size()));
        return edits.present().get(Kind.PIN.of(url)) == null ? message : message + " A pin hides it.";
    }

    public String remove(Edits edits, PageUrl url, Signature signature) {
        return edits.remove(Kind.GRAY.of(url), signature)
                ? "Nobody gets the gray of " + url + " now."
                : url + " had no gray rule.";
    }

    /** Nodes already ignore such a rule. */
    @Scheduled(fixedDelay = 500)
    void endOutdated() {
        if (book.held().all(Rule.Gray.class).isEmpty()) return;
        List<Long> state = List.of(mapper.lastVersion(), book.held().revision());
        if (state.equals(lastChecked)) return;
        book.revise(edits -> mapper.withGrayRules().forEach(page -> {
            Entry<Rule.Gray> entry = edits.present().entry(Kind.GRAY.of(page.url()), Rule.Gray.class);
            if (entry == null || entry.rule().snapshot().equals(page.gray())) return;
            String reason = entry.rule().snapshot().equals(page.released())
                    ? "Its snapshot was promoted."
                    : page.gray() == null ? "Its snapshot was withdrawn." : "Its snapshot was replaced by a new gray.";
            edits.conclude(entry, Action.ENDED, entry.rule(), reason);
        }));
        lastChecked = state;
    }

    /** A repeated call must not send a rollout back to its first step. */
    private static boolean isSameRollout(Rule.Gray running, Rule.Gray wanted) {
        return running.aborted() == null
                && running.snapshot().equals(wanted.snapshot())
                && !wanted.steps().isEmpty()
                && running.steps().equals(wanted.steps());
    }
}
