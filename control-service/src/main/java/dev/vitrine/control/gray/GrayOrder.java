package dev.vitrine.control.gray;

import dev.vitrine.control.rules.Rule;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Expiry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What share a gray is to get: a plain percent, or steps.
 *
 * @param guard false to keep the gray even if it fails more often than the release
 * @param snapshot the id that the page's gray must have, so that only what was checked goes out
 */
public record GrayOrder(
        @Nullable Double percent,
        @Nullable List<@Nullable StepOrder> steps,
        @Nullable Boolean guard,
        @Nullable Version snapshot,
        @Nullable String reason) {
    /** Unless told otherwise a step holds for five minutes, and needs a hundred views. */
    public record StepOrder(
            @Nullable Double percent,
            @Nullable String hold,
            @Nullable Long minViews) {}

    private static final int MAX_STEPS = 20;

    Rule.Gray rule(PageUrl url, Version gray) {
        boolean guarded = !Boolean.FALSE.equals(guard);
        if (percent != null && steps == null)
            return new Rule.Gray(url, gray, share(percent), guarded, List.of(), 0, null);
        if (percent != null || steps == null) throw Refusal.invalid("The body needs either \"percent\" or \"steps\".");
        if (!guarded) throw Refusal.invalid("A rollout in steps is always guarded.");
        List<Rule.Step> checked = check(steps);
        return new Rule.Gray(url, gray, checked.getFirst().percent(), true, checked, 1, null);
    }

    private static List<Rule.Step> check(List<@Nullable StepOrder> orders) {
        if (orders.isEmpty() || orders.size() > MAX_STEPS) {
            throw Refusal.invalid("A rollout has 1 to " + MAX_STEPS + " steps.");
        }
        List<Rule.Step> steps = new ArrayList<>();
        for (StepOrder order : orders) {
            try {
                steps.add(step(order, steps.isEmpty() ? 0 : steps.getLast().percent()));
            } catch (Refusal refusal) {
                throw Refusal.invalid("Step " + (steps.size() + 1) + ": " + refusal.getMessage());
            }
        }
        return List.copyOf(steps);
    }

    private static Rule.Step step(@Nullable StepOrder order, double before) {
        if (order == null || !(order.percent() instanceof Double percent))
            throw Refusal.invalid("It needs \"percent\".");
        if (share(percent) <= before) throw Refusal.invalid("Its percent must be above " + Grays.percent(before) + ".");
        String hold = order.hold() instanceof String given ? given : "5m";
        var _ = Expiry.span("hold", hold);
        long minViews = order.minViews() instanceof Long given ? given : 100;
        if (minViews < 0 || minViews > 1_000_000_000) throw Refusal.invalid("minViews must be from 0 to 1000000000.");
        return new Rule.Step(percent, hold, minViews);
    }

    private static double share(double percent) {
        if (percent >= 0 && percent <= 100) return percent;
        throw Refusal.invalid("The percent must be from 0 to 100.");
    }
}
