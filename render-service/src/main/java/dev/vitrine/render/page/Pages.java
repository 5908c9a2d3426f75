package dev.vitrine.render.page;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.model.page.Version;
import dev.vitrine.render.http.Caching;
import dev.vitrine.render.http.ErrorPages;
import dev.vitrine.render.http.Reply;
import dev.vitrine.render.http.Request;
import dev.vitrine.render.http.ShopSettings;
import dev.vitrine.render.read.Input;
import dev.vitrine.render.read.Reading;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
            return outcome instanceof FinishedPage ? job.edition().label() : null;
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

    Pages(Choices choices, PageCache cache, Views views, ShopSettings settings) {
        this.choices = choices;
        this.cache = cache;
        this.views = views;
        this.shared = Caching.shared(settings.maxAge());
        this.newReleaseMillis = settings.newRelease().toMillis();
    }

    public CompletableFuture<Reply> answer(Request request, Visitor visitor, Reading reading) {
        return choices.choose(request, visitor, reading).thenCompose(choice -> switch (choice) {
            case Choice.Refuse refuse -> completedFuture(refuse.reply());
            case Choice.Serve serve ->
                produce(serve, reading).thenCompose(result -> reply(serve, result, request, visitor, reading));
        });
    }

    public CompletableFuture<Result> produce(Choice.Serve choice, Reading reading) {
        return produce(choice.job(), choice.page(), reading, null);
    }

    private CompletableFuture<Result> produce(
            Job job, HeldPage page, Reading reading, @Nullable String earlierFailure) {
        return cache.get(job, reading).thenCompose(outcome -> {
            if (!(outcome instanceof Outcome.Failed failed))
                return completedFuture(new Result(job, outcome, earlierFailure));
            String failure = earlierFailure == null ? failed.reason() : earlierFailure;
            return page.fallbackFor(job.edition()) instanceof Edition previous
                    ? produce(job.with(previous, Job.Role.FALLBACK), page, reading, failure)
                    : completedFuture(new Result(job, outcome, failure));
        });
    }

    private CompletableFuture<Reply> reply(
            Choice.Serve choice, Result result, Request request, Visitor visitor, Reading reading) {
        if (result.outcome() instanceof Outcome.Absent) return completedFuture(ErrorPages.NOT_FOUND);
        views.count(choice, result.failure());
        if (!(result.outcome() instanceof FinishedPage page)) return completedFuture(ErrorPages.UNAVAILABLE);
        Caching caching = caching(choice, result.job(), reading);
        String headers = choice.gray() == null
                ? ""
                : "Server-Timing: version;desc=" + result.job().edition().label() + "\r\n" + visitor.cookieHeader();
        return cache.body(result.job(), page, request.acceptsGzip())
                .thenApply(body -> Reply.ok(body, caching, reading, headers));
    }

    private Caching caching(Choice.Serve choice, Job served, Reading reading) {
        if (choice.rule() == Choice.Rule.PREVIEW) return Caching.PREVIEW;
        if (served.role() == Job.Role.FALLBACK || reading.isStale()) return Caching.NONE;
        boolean settled = served.edition().release() instanceof Version release
                && reading.now() - release.millis() >= newReleaseMillis;
        return settled && choice.gray() == null ? shared : Caching.PRIVATE;
    }
}
