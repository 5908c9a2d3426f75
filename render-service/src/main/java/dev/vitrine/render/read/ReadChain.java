package dev.vitrine.render.read;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.vitrine.model.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Asks each tier in turn until one knows. A tier that is down, slow, empty or behind is passed over. */
final class ReadChain {
    private final List<Step> forPages;
    private final List<Step> forRecords;
    private final Tier tailed;
    private final Changes changes;

    /** The steps are nearest first, and the change log is that of the first. */
    ReadChain(List<Step> steps, Changes changes) {
        this.forPages = steps.stream()
                .filter(step -> step.tier != Tier.ATOMS && step.tier != Tier.UPSTREAM)
                .toList();
        this.forRecords = steps.stream().filter(step -> step.tier != Tier.CMS).toList();
        this.tailed = steps.getFirst().tier;
        this.changes = changes;
    }

    /** Fails with {@link Unavailable} if no tier can tell. */
    CompletableFuture<Found> read(Step.Attempt attempt, @Nullable Input held) {
        List<Step> steps = attempt.address().key() instanceof Key.Views ? forRecords : forPages;
        return from(changes.isLive() ? steps : inSilence(steps, attempt), 0, attempt, held);
    }

    /**
     * A server whose log is silent may be cut off from the writers, and go on answering with old data. A recheck leaves
     * it out. A shopper's read puts a silent replica last, since old data is still better than none.
     */
    private List<Step> inSilence(List<Step> steps, Step.Attempt attempt) {
        List<Step> others = new ArrayList<>(steps.subList(1, steps.size()));
        if (attempt.inBackground()) {
            if (tailed == Tier.PRIMARY) others.removeIf(step -> step.tier == Tier.ATOMS);
            return others;
        }
        others.add(tailed == Tier.REPLICA ? others.size() : 0, steps.getFirst());
        return others;
    }

    private CompletableFuture<Found> from(List<Step> steps, int index, Step.Attempt attempt, @Nullable Input held) {
        if (index == steps.size())
            return failedFuture(
                    new Unavailable("No tier has " + attempt.address().key().text() + "."));
        Step step = steps.get(index);
        return step.read(attempt)
                .thenCompose(answer -> answer.isPresent()
                                && (step instanceof OriginStep
                                        || !changes.isBehind(
                                                attempt.address().key().text(), answer.get(), held))
                        ? completedFuture(answer.get())
                        : from(steps, index + 1, attempt, held));
    }
}
