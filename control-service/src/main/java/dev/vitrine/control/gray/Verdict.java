package dev.vitrine.control.gray;

import dev.vitrine.control.rules.Action;
import dev.vitrine.control.rules.Entry;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.model.rules.Expiry;
import dev.vitrine.model.rules.NodeReport.Count;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a gray stands.
 *
 * @param due what the guard must do now, if anything
 * @param state the same for people
 */
record Verdict(@Nullable Action due, String state) {
    /** A gray that looks worse than its release, but not surely so, needs this many times the views to move on. */
    private static final int VIEWS_IN_DOUBT = 4;

    static Verdict on(Entry<Rule.Gray> entry, Evidence evidence, Instant now) {
        Rule.Gray gray = entry.rule();
        if (gray.aborted() != null) return stay("aborted: " + gray.aborted());
        if (!gray.guard()) return stay("not guarded");
        if (evidence.condemns()) return new Verdict(Action.ABORTED, charge(gray, evidence));
        if (gray.steps().isEmpty()) return stay("guarded");

        Rule.Step step = gray.steps().get(gray.step() - 1);
        long views = evidence.gray().views();
        long needed = step.minViews() * (evidence.raisesDoubt() ? VIEWS_IN_DOUBT : 1);
        if (views < needed) {
            return stay("waiting for evidence: %d of %d views".formatted(views, needed)
                    + (evidence.raisesDoubt() ? ", since the gray may be failing more often than the release" : ""));
        }
        Instant until = entry.madeAt().plus(Expiry.span("hold", step.hold()));
        if (now.isBefore(until)) return stay("holding until " + until);
        if (gray.step() == gray.steps().size()) return stay("complete: promote the gray to release it");
        return new Verdict(
                Action.ADVANCED,
                "Step %d held for %s at %s, and the gray failed %s views."
                        .formatted(gray.step(), step.hold(), Grays.percent(step.percent()), ratio(evidence.gray())));
    }

    private static String charge(Rule.Gray gray, Evidence evidence) {
        String release = gray.percent() < 100
                ? "the release failed " + ratio(evidence.release())
                : "the release failed " + (evidence.release().failures() == 0 ? "none" : ratio(evidence.release()))
                        + " before";
        return "At %s the gray failed to render %s views, and %s."
                        .formatted(Grays.percent(gray.percent()), ratio(evidence.gray()), release)
                + (evidence.lastFailure() == null ? "" : " The last failure: " + evidence.lastFailure());
    }

    private static String ratio(Count count) {
        return count.failures() + " of " + count.views();
    }

    private static Verdict stay(String state) {
        return new Verdict(null, state);
    }
}
