package dev.vitrine.render.page;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.vitrine.catalog.Cards;
import dev.vitrine.catalog.PageModel;
import dev.vitrine.catalog.Records;
import dev.vitrine.model.Refusal;
import dev.vitrine.render.Threads;
import dev.vitrine.render.gzip.GzipJoiner;
import dev.vitrine.render.gzip.Piece;
import dev.vitrine.render.http.Body;
import dev.vitrine.render.read.Input;
import dev.vitrine.render.read.Reading;
import dev.vitrine.templating.OutOfSteps;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.TemplateException;
import dev.vitrine.templating.TemplateLimits;
import io.netty.util.concurrent.FastThreadLocal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads what a page needs, runs its plan and compresses it: on the event loop, unless it turns out to be heavy. */
@Component
final class Renderer {
    private static final int STEPS_ON_LOOP = 20_000;
    private static final int MAX_SECONDS_AHEAD = 2;
    private static final String HTML = "text/html; charset=utf-8";

    private record Tools(Output output, GzipJoiner joiner, CRC32C checksum) {}

    private static final FastThreadLocal<Tools> TOOLS = new FastThreadLocal<>() {
        @Override
        protected Tools initialValue() {
            return new Tools(new Output(), new GzipJoiner(), new CRC32C());
        }
    };

    private final Compiler compiler;
    private final Executor heavyRenders;
    private final int maxSteps;

    Renderer(Compiler compiler, Threads threads, TemplateLimits limits) {
        this.compiler = compiler;
        this.heavyRenders = threads.heavyRenders();
        this.maxSteps = limits.steps();
    }

    /** {@code before} is what stood in the job's place, if anything. */
    CompletableFuture<Outcome> render(Job job, Reading reading, @Nullable Outcome before) {
        return reading.onThread(compiler.compiled(job.edition()))
                .thenCompose(compiled -> render(job, compiled, reading, before))
                .exceptionallyCompose(failure -> failed(
                        failure,
                        new Outcome.Basis(
                                job.edition().identity(),
                                List.of(),
                                new RuleUse(reading.rules(), false, Set.of(), null))));
    }

    private CompletableFuture<Outcome> render(
            Job job, Compiler.Compiled compiled, Reading reading, @Nullable Outcome before) {
        PageModel model = compiled.model();
        var rules = new RuleUse(
                reading.rules(), model.readsFlags(), model.cards(), job.around().productPages());
        List<Input> inputs = new ArrayList<>(4);
        var basis = new Outcome.Basis(job.edition().identity(), inputs, rules);
        Records records = (id, view) -> view.equals(Cards.VIEW) && rules.hides(id)
                ? completedFuture(Optional.empty())
                : reading.get(new HeldView.Of(id, view), HeldView::isAbsent).thenApply(copy -> {
                    inputs.add(copy.input());
                    return copy.value().value();
                });
        var setting = new PageModel.Setting(
                job.around().productPages(),
                reading.rules().flags(),
                job.edition().label(),
                null);
        var scoped = job.around().site() instanceof String site
                ? reading.get(new HeldSite.Named(site)).thenCompose(copy -> {
                    inputs.add(copy.input());
                    return model.scope(job.id(), setting.in(copy.value().model()), records);
                })
                : model.scope(job.id(), setting, records);
        return scoped.thenCompose(scope -> {
                    // Cards may still be arriving, and adding to the inputs.
                    if (scope.isEmpty())
                        return completedFuture((Outcome)
                                new Outcome.Absent(new Outcome.Basis(basis.edition(), List.copyOf(inputs), rules)));
                    return onLoopUnlessHeavy(steps -> {
                        Tools tools = TOOLS.get();
                        compiled.template().plan().render(scope.get(), tools.output(), steps);
                        return finish(job, basis, tools, compiled.template().pieces(), before, reading.now());
                    });
                })
                .exceptionallyCompose(failure -> failed(failure, basis));
    }

    /** A fault of the template is an outcome. Any other failure says nothing about the page. */
    private static CompletableFuture<Outcome> failed(Throwable failure, Outcome.Basis basis) {
        Throwable cause = failure instanceof CompletionException ? requireNonNull(failure.getCause()) : failure;
        return cause instanceof TemplateException || cause instanceof Refusal
                ? completedFuture(new Outcome.Failed(basis, String.valueOf(cause.getMessage())))
                : failedFuture(failure);
    }

    private CompletableFuture<Outcome> onLoopUnlessHeavy(IntFunction<Outcome> withinSteps) {
        try {
            return completedFuture(withinSteps.apply(Math.min(STEPS_ON_LOOP, maxSteps)));
        } catch (OutOfSteps e) {
            return CompletableFuture.supplyAsync(() -> withinSteps.apply(maxSteps), heavyRenders);
        }
    }

    private static Outcome finish(
            Job job, Outcome.Basis basis, Tools tools, List<Piece> pieces, @Nullable Outcome before, long now) {
        Output html = tools.output();
        byte[] gzip = tools.joiner().join(html, pieces);
        // Two checksums with different polynomials, both done by the processor; gzip's trailer has one already.
        tools.checksum().reset();
        tools.checksum().update(html.array(), 0, html.length());
        long crc = ByteBuffer.wrap(gzip).getInt(gzip.length - 8);
        String tag = HexFormat.of().toHexDigits(crc << 32 | tools.checksum().getValue());
        String headers = "Vitrine-Version: " + job.edition().label() + "\r\n";
        var description = new Body.Description(HTML, tag, modifiedSecond(job, basis, tag, before), headers);
        return new FinishedPage(basis, description, html.length(), now, gzip);
    }

    /** The latest change of any input. Dates have whole seconds, so new content within one moves on to the next. */
    private static long modifiedSecond(Job job, Outcome.Basis basis, String tag, @Nullable Outcome before) {
        // A visitor can be moved between versions with no input changing, so only one of them may have a date.
        if (job.role() != Job.Role.RELEASE) return 0;
        long changedAt = job.changedAt();
        for (Input input : basis.inputs()) changedAt = Math.max(changedAt, input.changedAt());
        long second = changedAt / 1000;
        if (!(before instanceof FinishedPage earlier)) return second;
        long given = earlier.description().modifiedSecond();
        if (tag.equals(earlier.description().tag())) return given;
        // A page that changes many times a second has no date, and leaves it to its tag.
        if (given == 0) return second > earlier.builtAt() / 1000 + MAX_SECONDS_AHEAD ? second : 0;
        return given < second ? second : given < second + MAX_SECONDS_AHEAD ? given + 1 : 0;
    }
}
