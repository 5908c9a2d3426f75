package dev.vitrine.render.page;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Routes;
import dev.vitrine.model.page.Surroundings;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.render.http.Caching;
import dev.vitrine.render.http.ErrorPages;
import dev.vitrine.render.http.Reply;
import dev.vitrine.render.http.Request;
import dev.vitrine.render.http.ShopSettings;
import dev.vitrine.render.read.Reading;
import dev.vitrine.render.read.Unavailable;
import dev.vitrine.render.rules.InForce;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Picks the version that one visitor sees. The first rule that applies wins. */
@Component
public final class Choices {
    private final Previews previews;

    private final SiteErrors errors;
    private final Caching shared;

    Choices(Previews previews, SiteErrors errors, ShopSettings settings) {
        this.errors = errors;
        this.shared = Caching.shared(settings.maxAge());
        this.previews = previews;
    }

    /** What is asked for: by a shopper's {@code request}, or else by a person who names a {@code page}. */
    private record Asked(
            String host,
            String path,
            boolean preview,
            @Nullable Request request,
            @Nullable PageUrl page) {
        Routes.@Nullable Match in(Routes routes) {
            if (page != null) return routes.match(page);
            return preview ? routes.matchPreview(host, path) : routes.match(host, path);
        }
    }

    CompletableFuture<Choice> choose(Request request, Visitor visitor, Reading reading) {
        return choose(
                new Asked(request.host(), request.path(), Previews.isAskedFor(request), request, null),
                visitor,
                reading);
    }

    /** As for a shopper; but a pattern stands for itself, and a page that is not released still shows what it holds. */
    public CompletableFuture<Choice> explain(PageUrl url, @Nullable String visitor, Reading reading) {
        return choose(new Asked(url.host(), url.somePath(), false, null, url), new Visitor(visitor), reading);
    }

    private CompletableFuture<Choice> choose(Asked asked, Visitor visitor, Reading reading) {
        InForce rules = reading.rules();
        boolean gone =
                (asked.page() == null || !asked.page().isPattern()) && rules.isTakenDown(asked.host(), asked.path());
        // A shopper is told at once, with or without routes. A person is also told which page it is.
        if (gone && asked.request() != null) return refuse(Choice.Rule.TAKEDOWN, ErrorPages.GONE, null);
        return reading.get(HeldRoutes.ADDRESS, held -> asked.in(held.routes()) == null)
                .thenCompose(copy -> {
                    Routes routes = copy.value().routes();
                    Routes.Match match = asked.in(routes);
                    PageUrl url = match == null ? null : match.url();
                    Surroundings around = routes.around(asked.host(), asked.path());
                    if (around.site() != null) errors.noticeSites();

                    if (gone || (match != null && rules.isTakenDown(asked.host(), match)))
                        return refuse(Choice.Rule.TAKEDOWN, ErrorPages.GONE, url);
                    if (match != null && match.movedTo() != null)
                        return redirect(routes, match, asked.request(), reading);
                    if (asked.preview() && !previews.allows(requireNonNull(asked.request()), url))
                        return refuse(Choice.Rule.PREVIEW, ErrorPages.NO_PREVIEW, url);
                    if (match == null) return refuse(Choice.Rule.NO_PAGE, ErrorPages.NOT_FOUND, null);
                    return version(match, around, copy.input().changedAt(), asked.preview(), visitor, reading);
                });
    }

    private CompletableFuture<Choice> redirect(
            Routes routes, Routes.Match match, @Nullable Request request, Reading reading) {
        if (request == null) return refuse(Choice.Rule.REDIRECT, Redirection.SOMEWHERE, match.url());
        return routes.destination(match, request.host()) instanceof PageUrl target
                ? refuse(
                        Choice.Rule.REDIRECT,
                        Redirection.to(target, request, reading.isStale() ? Caching.NONE : shared),
                        match.url())
                : refuse(Choice.Rule.NO_PAGE, ErrorPages.NOT_FOUND, null);
    }

    private CompletableFuture<Choice> version(
            Routes.Match match, Surroundings around, long routedAt, boolean preview, Visitor visitor, Reading reading) {
        PageUrl url = match.url();
        Function<HeldPage, @Nullable Edition> shown =
                page -> preview ? page.edition(Published.PREDEPLOY) : page.current();
        return reading.get(new HeldPage.At(url), page -> shown.apply(page) == null)
                .thenCompose(copy -> {
                    HeldPage page = copy.value();
                    Edition edition = shown.apply(page);
                    if (edition == null)
                        return completedFuture(new Choice.Refuse(Choice.Rule.NO_PAGE, ErrorPages.NOT_FOUND, url, page));
                    long changedAt = Math.max(
                            Math.max(routedAt, copy.input().changedAt()),
                            reading.rules().changedAt());
                    var job = new Job(
                            edition, preview ? Job.Role.PREDEPLOY : Job.Role.RELEASE, match.id(), changedAt, around);

                    if (preview) return serve(Choice.Rule.PREVIEW, job, page, null);
                    if (reading.rules().pin(url) instanceof Version pinned) {
                        return release(url, pinned, page, reading)
                                .thenCompose(
                                        held -> serve(Choice.Rule.PIN, job.with(held, Job.Role.RELEASE), page, null));
                    }
                    if (reading.rules().gray(url) instanceof Rules.Gray gray
                            && page.gray(gray.snapshot()) instanceof Edition candidate) {
                        return visitor.isIn(gray)
                                ? serve(Choice.Rule.GRAY, job.with(candidate, Job.Role.GRAY), page, gray)
                                : serve(Choice.Rule.CURRENT, job, page, gray);
                    }
                    return serve(Choice.Rule.CURRENT, job, page, null);
                });
    }

    /** If no tier has a pinned release the answer is 503: the live one is what the pin is there to hide. */
    private static CompletableFuture<Edition> release(PageUrl url, Version version, HeldPage page, Reading reading) {
        if (page.release(version) instanceof Edition held) return completedFuture(held);
        return reading.get(new HeldPage.OldRelease(url, version), old -> old.release(version) == null)
                .thenApply(copy -> {
                    if (copy.value().release(version) instanceof Edition found) return found;
                    throw new Unavailable(url + " is pinned to " + version + ", which is not in its history.");
                });
    }

    private static CompletableFuture<Choice> serve(
            Choice.Rule rule, Job job, HeldPage page, Rules.@Nullable Gray gray) {
        return completedFuture(new Choice.Serve(rule, job, page, gray));
    }

    private static CompletableFuture<Choice> refuse(Choice.Rule rule, Reply reply, @Nullable PageUrl url) {
        return completedFuture(new Choice.Refuse(rule, reply, url, null));
    }
}
