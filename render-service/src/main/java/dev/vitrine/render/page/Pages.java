package dev.vitrine.render.page;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.catalog.Cards;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Routes;
import dev.vitrine.model.page.Version;
import dev.vitrine.render.http.Caching;
import dev.vitrine.render.http.ErrorPages;
import dev.vitrine.render.http.Reply;
import dev.vitrine.render.http.Request;
import dev.vitrine.render.http.ShopSettings;
import dev.vitrine.render.read.Reading;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Answers a request for a page: finds its route, picks the version, and falls back if that fails to render. */
@Component
public final class Pages {
    private static final CompletableFuture<Reply> NOT_FOUND = completedFuture(ErrorPages.NOT_FOUND);

    private final PageCache cache;
    private final Previews previews;
    private final Failures failures;
    private final Caching shared;
    private final long newReleaseMillis;

    Pages(PageCache cache, Previews previews, Failures failures, ShopSettings settings) {
        this.cache = cache;
        this.previews = previews;
        this.failures = failures;
        this.shared = Caching.shared(settings.maxAge());
        this.newReleaseMillis = settings.newRelease().toMillis();
    }

    public CompletableFuture<Reply> answer(Request request, Reading reading) {
        boolean preview = Previews.isAskedFor(request);
        return reading.get(HeldRoutes.ADDRESS, held -> match(held.routes(), request, preview) == null)
                .thenCompose(copy -> {
                    Routes routes = copy.value().routes();
                    Routes.Match match = match(routes, request, preview);
                    if (preview && !previews.allows(request, match == null ? null : match.url())) {
                        return completedFuture(ErrorPages.NO_PREVIEW);
                    }
                    if (match == null) return NOT_FOUND;
                    return reading.get(new HeldPage.At(match.url()), page -> choose(page, preview) == null)
                            .thenCompose(page -> {
                                Edition edition = choose(page.value(), preview);
                                if (edition == null) return NOT_FOUND;
                                var role = preview ? Job.Role.PREDEPLOY : Job.Role.RELEASE;
                                var job = new Job(
                                        edition,
                                        role,
                                        match.id(),
                                        page.input().changedAt(),
                                        routes.patternFor(Cards.KIND, request.host()));
                                return serve(job, page.value(), request, reading);
                            });
                });
    }

    private static Routes.@Nullable Match match(Routes routes, Request request, boolean preview) {
        return preview
                ? routes.matchPreview(request.host(), request.path())
                : routes.match(request.host(), request.path());
    }

    private static @Nullable Edition choose(HeldPage page, boolean preview) {
        return preview ? page.edition(Published.PREDEPLOY) : page.current();
    }

    private CompletableFuture<Reply> serve(Job job, HeldPage page, Request request, Reading reading) {
        return cache.get(job, reading).thenCompose(outcome -> switch (outcome) {
            case FinishedPage finished ->
                cache.body(job, finished, request.acceptsGzip())
                        .thenApply(body -> Reply.ok(body, caching(job, reading), reading));
            case Outcome.Absent _ -> NOT_FOUND;
            case Outcome.Failed failed -> {
                failures.report(job, failed.reason());
                yield page.fallbackFor(job.edition()) instanceof Edition previous
                        ? serve(job.fallingBackTo(previous), page, request, reading)
                        : completedFuture(ErrorPages.UNAVAILABLE);
            }
        });
    }

    private Caching caching(Job job, Reading reading) {
        if (job.role() == Job.Role.PREDEPLOY) return Caching.PREVIEW;
        if (job.role() == Job.Role.FALLBACK || reading.isStale()) return Caching.NONE;
        boolean settled = job.edition().release() instanceof Version release
                && reading.now() - release.millis() >= newReleaseMillis;
        return settled ? shared : Caching.PRIVATE;
    }
}
