package dev.vitrine.control.gray;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.vitrine.control.fleet.Fleet;
import dev.vitrine.control.rules.Action;
import dev.vitrine.control.rules.Edits;
import dev.vitrine.control.rules.Entry;
import dev.vitrine.control.rules.Kind;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.control.rules.RuleSet;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.NodeReport.Count;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Moves rollouts on, and aborts a gray that fails more often than its release. Every copy of control runs one. */
@Service
public class Guard {
    /** The counts are of views at the present share. */
    public record GrayState(@JsonUnwrapped Entry<Rule.Gray> rule, String state, Count gray, Count release) {}

    /** A release that was never seen to fail is given this many good views, where it can earn no more. */
    private static final Count SOUND_RELEASE = new Count(1000, 0);

    private final Ledger ledger = new Ledger();
    private final RuleBook book;
    private final Fleet fleet;
    private final Clock clock;

    Guard(RuleBook book, Fleet fleet, Clock clock) {
        this.book = book;
        this.fleet = fleet;
        this.clock = clock;
    }

    public List<GrayState> states() {
        RuleSet rules = book.held();
        return rules.all(Rule.Gray.class).stream()
                .map(entry -> state(entry, rules))
                .toList();
    }

    @EventListener
    void hear(NodeReport report) {
        ledger.add(report, url -> book.held().entry(Kind.GRAY.of(url), Rule.Gray.class), clock.instant());
    }

    @Scheduled(fixedDelay = 250)
    void act() {
        RuleSet rules = book.held();
        Instant now = clock.instant();
        ledger.tidy(rules, now);
        List<Consumer<Edits>> due = new ArrayList<>();
        for (Entry<Rule.Gray> entry : rules.all(Rule.Gray.class)) {
            Verdict verdict = Verdict.on(entry, evidence(entry), now);
            if (!(verdict.due() instanceof Action action)) continue;
            Rule.Gray next = action == Action.ABORTED
                    ? entry.rule().abort(verdict.state())
                    : entry.rule().nextStep();
            due.add(edits -> edits.conclude(entry, action, next, verdict.state()));
        }
        if (!due.isEmpty()) book.revise(edits -> due.forEach(edit -> edit.accept(edits)));
    }

    private GrayState state(Entry<Rule.Gray> entry, RuleSet rules) {
        Verdict verdict = Verdict.on(entry, evidence(entry), clock.instant());
        String state = verdict.due() == null
                ? verdict.state()
                : (verdict.due() == Action.ABORTED ? "about to abort: " : "about to move on: ") + verdict.state();
        if (rules.get(Kind.PIN.of(entry.rule().url())) != null) state += "; hidden by a pin";
        Evidence counted = ledger.evidence(entry);
        return new GrayState(entry, state, counted.gray(), counted.release());
    }

    /** At 100% the release has no visitors, so the gray is held against what it did before. */
    private Evidence evidence(Entry<Rule.Gray> entry) {
        Evidence counted = ledger.evidence(entry);
        if (entry.rule().percent() < 100 || counted.gray().failures() == 0) return counted;
        Count before = ledger.earlierRelease(entry);
        if (before.views() == 0) before = reportedRelease(entry.rule());
        if (before.failures() == 0 && before.views() < SOUND_RELEASE.views()) before = SOUND_RELEASE;
        return new Evidence(counted.gray(), before, counted.lastFailure());
    }

    /** The newest release of the page among the nodes' hottest versions. */
    private Count reportedRelease(Rule.Gray gray) {
        List<NodeReport.VersionCount> releases = fleet.live().stream()
                .flatMap(node -> node.hottest().stream())
                .filter(count -> count.url().equals(gray.url())
                        && !List.of(Published.GRAY, Published.PREDEPLOY).contains(count.version()))
                .toList();
        String newest = releases.stream()
                .map(NodeReport.VersionCount::version)
                .max(String::compareTo)
                .orElse("");
        return releases.stream()
                .filter(count -> count.version().equals(newest))
                .map(count -> new Count(count.views(), count.failures()))
                .reduce(Count.NONE, Count::plus);
    }
}
