package dev.vitrine.render.read;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.vitrine.model.Key;
import dev.vitrine.model.rules.Switch;
import dev.vitrine.render.rules.InForce;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks each tier in turn until one knows. A tier that is switched off, down, slow, empty or behind is passed over. */
public final class ReadChain {
    private final List<Step> steps;
    private final Changes changes;
    private final Supplier<Tier> tailed;

    /** The steps are nearest first. {@code tailed} is the server whose change log the node follows. */
    ReadChain(List<Step> steps, Changes changes, Supplier<Tier> tailed) {
        this.steps = steps;
        this.changes = changes;
        this.tailed = tailed;
    }

    public List<String> tiersDown() {
        return steps.stream()
                .filter(Step::isDown)
                .map(step -> step.tier.label())
                .toList();
    }

    /** Fails with {@link Unavailable} if no tier can tell. */
    CompletableFuture<Found> read(Step.Attempt attempt, @Nullable Input held) {
        Key key = attempt.address().key();
        List<Step> open = new ArrayList<>(steps.size());
        for (Step step : steps) {
            if (isOpen(step.tier, key, attempt.rules())) open.add(step);
        }
        if (changes.isLive()) return from(open, 0, attempt, held);
        // A server whose log is silent may be cut off from the writers, and go on answering with old data. A recheck
        // leaves it out. A shopper's read puts it last, unless it is the primary and the node has nothing at all.
        Tier server = tailed.get();
        Predicate<Tier> silent = tier -> tier == server || (tier == Tier.ATOMS && server == Tier.PRIMARY);
        if (attempt.inBackground()) open.removeIf(step -> silent.test(step.tier));
        else if (held != null || server == Tier.REPLICA)
            open.sort(Comparator.comparing(step -> silent.test(step.tier)));
        return from(open, 0, attempt, held).thenApply(found -> silent.test(found.tier()) ? found.inSilence() : found);
    }

    private static boolean isOpen(Tier tier, Key key, InForce rules) {
        if (rules.isOn(Switch.STALE_ONLY)) return false;
        boolean record = key instanceof Key.Views;
        boolean stored = record ? rules.isOn(Switch.READ_VIEWS) : !(key instanceof Key.Release);
        return switch (tier) {
            case REPLICA -> stored && rules.isOn(Switch.READ_REPLICA);
            case PRIMARY -> stored && rules.isOn(Switch.READ_PRIMARY);
            case ATOMS -> record && rules.isOn(Switch.READ_ATOMS) && rules.isOn(Switch.READ_PRIMARY);
            case CMS -> !record && rules.isOn(Switch.READ_CMS);
            case CONTROL -> key instanceof Key.Release;
            case UPSTREAM -> record && rules.isOn(Switch.READ_UPSTREAM);
            case MEMORY -> false;
        };
    }

    private CompletableFuture<Found> from(List<Step> open, int index, Step.Attempt attempt, @Nullable Input held) {
        if (index == open.size()) return failedFuture(new Unavailable("No tier has " + attempt.key() + "."));
        Step step = open.get(index);
        return step.read(attempt)
                .thenCompose(answer -> answer.isPresent()
                                && (step instanceof OriginStep || !changes.isBehind(attempt.key(), answer.get(), held))
                        ? completedFuture(answer.get())
                        : from(open, index + 1, attempt, held));
    }
}
