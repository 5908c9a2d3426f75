package dev.vitrine.render.page;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.model.page.Version;
import dev.vitrine.render.Threads;
import dev.vitrine.render.http.Body;
import dev.vitrine.render.read.Copies;
import dev.vitrine.render.read.Input;
import dev.vitrine.render.read.Reading;
import dev.vitrine.render.read.SharedWork;
import dev.vitrine.render.read.Shelves;
import dev.vitrine.render.read.Weighed;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Finished pages. A page is served for as long as the edition and the inputs that it was built from hold, so a change
 * drops just the pages that it touches. One that is outdated stays until it is replaced: it is the last good copy.
 */
@Component
final class PageCache {
    private static final Logger log = LoggerFactory.getLogger(PageCache.class);
    private static final int EXPANDED_ON_LOOP = 256 * 1024;

    private record Build(Job.Place place, Edition.Identity edition, long rules, boolean admitted) {}

    private final Cache<Object, Weighed> shelf;
    private final Renderer renderer;
    private final Copies copies;
    private final Executor slowWork;
    private final Executor heavyWork;
    private final SharedWork<Build, Outcome> builds = new SharedWork<>();

    PageCache(Shelves shelves, Renderer renderer, Copies copies, Threads threads) {
        this.shelf = shelves.pages;
        this.renderer = renderer;
        this.copies = copies;
        this.slowWork = threads.slowWork();
        this.heavyWork = threads.heavyRenders();
    }

    CompletableFuture<Outcome> get(Job job, Reading reading) {
        Job.Place place = job.place();
        Outcome before = (Outcome) shelf.getIfPresent(place);
        Outcome held = before != null
                        && Objects.equals(
                                before.basis().edition(), job.edition().identity())
                ? before
                : null;
        if (held != null
                && held.basis().rules().holdsUnder(reading.rules())
                && reading.use(held.basis().inputs())) {
            if (held instanceof FinishedPage page && page.becomesHot(reading.now())) compressHard(place, page);
            return completedFuture(held);
        }
        FinishedPage lastGood = lastGood(before, job, reading);
        var key = new Build(place, job.edition().identity(), reading.rules().serial(), reading.isAdmitted());
        if (lastGood != null
                && lastGood.basis().inputs().stream().anyMatch(Input::isUnconfirmed)
                && builds.isRunning(key)) {
            reading.markStale();
            return completedFuture(lastGood);
        }
        var build = builds.share(
                key,
                () -> reading.begin(() -> renderer.render(job, reading, before))
                        .thenApply(outcome -> shelve(place, outcome)),
                outcome -> outcome.basis().inputs().stream().anyMatch(copies::isOutdated));
        return reading.onThread(build).handle((outcome, failure) -> {
            if (failure == null) {
                reading.noteStaleness(outcome.basis().inputs());
                return outcome;
            }
            if (lastGood == null)
                throw failure instanceof CompletionException known ? known : new CompletionException(failure);
            reading.markStale();
            return lastGood;
        });
    }

    /** The same edition or an earlier release may stand in. A later one may not: a pin is there to hide it. */
    private static @Nullable FinishedPage lastGood(@Nullable Outcome before, Job job, Reading reading) {
        if (!(before instanceof FinishedPage page) || page.basis().rules().showsWhatIsTakenDown(reading.rules()))
            return null;
        Edition.Identity built = page.basis().edition();
        boolean earlier = job.role() == Job.Role.RELEASE
                && Version.parse(built.label())
                                .compareTo(requireNonNull(job.edition().release()))
                        < 0;
        return earlier || built.equals(job.edition().identity()) ? page : null;
    }

    /** The page in the coding that the request takes. */
    CompletableFuture<Body> body(Job job, FinishedPage page, boolean gzip) {
        if (page.body(gzip) instanceof Body ready) return completedFuture(ready);
        return CompletableFuture.supplyAsync(
                () -> {
                    FinishedPage both = page.withPlainBody();
                    shelf.asMap().replace(job.place(), page, both);
                    return requireNonNull(both.body(false));
                },
                page.length() <= EXPANDED_ON_LOOP ? Runnable::run : slowWork);
    }

    /** An absence is not kept here: the record's own copy holds it, and knows when it can be trusted. */
    private Outcome shelve(Job.Place place, Outcome outcome) {
        if (outcome instanceof Outcome.Absent) shelf.invalidate(place);
        else shelf.put(place, outcome);
        return outcome;
    }

    private void compressHard(Job.Place place, FinishedPage page) {
        try {
            heavyWork.execute(() -> shelf.asMap().replace(place, page, page.compressedHard()));
        } catch (RejectedExecutionException e) {
            log.debug("{} stays as it is: the node is busy.", place);
        }
    }
}
