package dev.vitrine.render.page;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.render.http.Body;
import dev.vitrine.render.http.CacheStatus;
import dev.vitrine.render.http.Caching;
import dev.vitrine.render.http.ErrorPages;
import dev.vitrine.render.http.Reply;
import dev.vitrine.render.http.Request;
import dev.vitrine.render.http.ShopSettings;
import dev.vitrine.render.read.Input;
import dev.vitrine.render.read.Reading;
import dev.vitrine.render.read.Unavailable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Answers a request for a page with the version that the rules choose, or an earlier one if that fails to render. */
@Component
public final class Pages {
    /** What came of a choice. {@code job} is the last that was tried, and {@code failure} why the chosen one was not. */
    public record Result(Job job, Outcome outcome, @Nullable String failure) {
        public int status() {
            return switch (outcome) {
                case FinishedPage _ -> 200;
                case Outcome.Absent _ -> 404;
                case Outcome.Failed _ -> 503;
            };
        }

        public @Nullable String version() {
            return outcome instanceof FinishedPage ? outcome.basis().edition().label() : null;
        }

        public List<String> records() {
            return outcome.basis().inputs().stream().map(Input::key).distinct().toList();
        }
    }

    private final Choices choices;
    private final PageCache cache;
    private final Views views;
    private final Caching shared;
    private final long newReleaseMillis;

    private final long maxAgeMillis;
    private final SiteErrors errors;

    Pages(Choices choices, PageCache cache, Views views, SiteErrors errors, ShopSettings settings) {
        this.errors = errors;
        this.maxAgeMillis = settings.maxAge().toMillis();
        this.choices = choices;
        this.cache = cache;
        this.views = views;
        this.shared = Caching.shared(settings.maxAge());
        this.newReleaseMillis = settings.newRelease().toMillis();
    }

    public CompletableFuture<Reply> answer(Request request, Visitor visitor, Reading reading) {
        CompletableFuture<Reply> answer = standardAnswer(request, visitor, reading);
        if (errors.isEmpty()
                || (answer.state() == Future.State.SUCCESS
                        && answer.resultNow().status().code() == 200)) return answer;
        return answer.exceptionallyCompose(failure -> Unavailable.isCauseOf(failure)
                        ? completedFuture(ErrorPages.UNAVAILABLE)
                        : failedFuture(failure))
                .thenCompose(reply -> errors.insteadOf(reply, request) instanceof SiteErrors.Own own
                        ? errorPage(own, request, reading)
                        : completedFuture(reply));
    }

    /** The page that a site names for an error, under the error's status; or else the site's words for it. */
    private CompletableFuture<Reply> errorPage(SiteErrors.Own own, Request request, Reading reading) {
        Reply words = own.reply();
        if (!(own.page() instanceof PageUrl page)) return completedFuture(words);
        var url = new PageUrl(page.host().isEmpty() ? request.host() : page.host(), page.prefix(), null, "");
        return choices.explain(url, null, reading)
                .thenCompose(choice -> choice instanceof Choice.Serve serve
                        ? produce(serve, reading).thenCompose(result -> as(words, result, request.acceptsGzip()))
                        : completedFuture(words))
                .exceptionally(_ -> words);
    }

    /** Without the page's tag and date, or a browser that holds the page would be told 304. */
    private CompletableFuture<Reply> as(Reply error, Result result, boolean gzip) {
        if (!(result.outcome() instanceof FinishedPage page)) return completedFuture(error);
        var description = new Body.Description(page.description().mediaType(), null, 0, "Vary: Accept-Encoding\r\n");
        return cache.body(result.job(), page, gzip)
                .thenApply(body -> new Reply(
                        error.status(), new Body(description, body.bytes(), gzip), Caching.NONE, CacheStatus.NONE, ""));
    }

    private CompletableFuture<Reply> standardAnswer(Request request, Visitor visitor, Reading reading) {
        return choices.choose(request, visitor, reading).thenCompose(choice -> switch (choice) {
            case Choice.Refuse refuse -> completedFuture(refuse.reply());
            case Choice.Serve serve ->
                produce(serve, reading).thenCompose(result -> reply(serve, result, request, visitor, reading));
        });
    }

    public CompletableFuture<Result> produce(Choice.Serve choice, Reading reading) {
        CompletableFuture<Result> result = produce(choice.job(), choice.page(), reading, null);
        if (choice.rule() != Choice.Rule.GRAY) return result;
        // A gray may need a record that cannot be read just now, where the release does not.
        return result.exceptionallyCompose(failure -> {
            reading.markStale();
            return produce(
                    choice.job().with(requireNonNull(choice.page().current()), Job.Role.RELEASE),
                    choice.page(),
                    reading,
                    null);
        });
    }

    private CompletableFuture<Result> produce(
            Job job, HeldPage page, Reading reading, @Nullable String earlierFailure) {
        return cache.get(job, reading).thenCompose(outcome -> {
            if (!(outcome instanceof Outcome.Failed failed))
                return completedFuture(new Result(job, outcome, earlierFailure));
            String failure = earlierFailure == null ? failed.reason() : earlierFailure;
            return job.role() != Job.Role.PREDEPLOY && page.fallbackFor(job.edition()) instanceof Edition previous
                    ? produce(job.with(previous, Job.Role.FALLBACK), page, reading, failure)
                    : completedFuture(new Result(job, outcome, failure));
        });
    }

    private CompletableFuture<Reply> reply(
            Choice.Serve choice, Result result, Request request, Visitor visitor, Reading reading) {
        if (result.outcome() instanceof Outcome.Absent) return completedFuture(ErrorPages.NOT_FOUND);
        // Whoever checks a version must not be shown another, and take it for that one.
        if (choice.rule() == Choice.Rule.PREVIEW && result.failure() instanceof String cause)
            return completedFuture(ErrorPages.failedPreview(cause));
        // A release that stood in for a gray, through no fault of the gray, is no evidence for it either.
        if (result.failure() != null || result.job().role() == choice.job().role())
            views.count(choice, result.failure());
        if (!(result.outcome() instanceof FinishedPage page)) return completedFuture(ErrorPages.UNAVAILABLE);
        Caching caching = caching(choice, result.job(), reading);
        String headers = choice.gray() == null
                ? ""
                : "Server-Timing: version;desc=" + result.version() + "\r\n" + visitor.cookieHeader();
        return cache.body(result.job(), page, request.acceptsGzip())
                .thenApply(body -> Reply.ok(body, caching, reading, headers));
    }

    private Caching caching(Choice.Serve choice, Job served, Reading reading) {
        if (choice.rule() == Choice.Rule.PREVIEW) return Caching.PREVIEW;
        if (served.role() == Job.Role.FALLBACK || reading.isStale()) return Caching.NONE;
        boolean settled = served.edition().release() instanceof Version release
                && reading.now() - release.millis() >= newReleaseMillis;
        if (!settled || choice.gray() != null) return Caching.PRIVATE;
        long left = choice.page().changesAt() - reading.now();
        if (left >= maxAgeMillis) return shared;
        return left >= 1000 ? Caching.shared(Duration.ofMillis(left)) : Caching.PRIVATE;
    }
}
