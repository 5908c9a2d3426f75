package dev.vitrine.render.fleet;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.rules.Explainer;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.render.Threads;
import dev.vitrine.render.page.Choice;
import dev.vitrine.render.page.Choices;
import dev.vitrine.render.page.Pages;
import dev.vitrine.render.read.Copies;
import dev.vitrine.render.read.Reading;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.web.bind.annotation.RestController;

/** Says what this node would serve, by running the code that serves it. */
@RestController
class ExplainApi implements Explainer {
    private final Copies copies;
    private final Choices choices;
    private final Pages pages;
    private final NodeIdentity identity;
    private final Threads threads;

    ExplainApi(Copies copies, Choices choices, Pages pages, NodeIdentity identity, Threads threads) {
        this.copies = copies;
        this.choices = choices;
        this.pages = pages;
        this.identity = identity;
        this.threads = threads;
    }

    @Override
    public Explanation explain(String url, @Nullable String visitor) {
        PageUrl asked = PageUrl.parse(url);
        Reading reading = copies.reading(threads.loops().next(), null);
        Choice choice = null;
        try {
            choice = reading.begin(() -> choices.explain(asked, visitor, reading))
                    .join();
            if (!(choice instanceof Choice.Serve serve)) {
                return explanation(
                        reading,
                        choice,
                        ((Choice.Refuse) choice).reply().status().code(),
                        null,
                        List.of(),
                        null);
            }
            if (asked.isPattern())
                return explanation(reading, choice, 200, serve.job().edition().label(), List.of(), null);
            Pages.Result result =
                    reading.begin(() -> pages.produce(serve, reading)).join();
            return explanation(reading, choice, result.status(), result.version(), result.records(), result.failure());
        } catch (CompletionException e) {
            reading.markStale();
            return explanation(
                    reading,
                    choice,
                    503,
                    null,
                    List.of(),
                    NestedExceptionUtils.getMostSpecificCause(e).getMessage());
        }
    }

    private Explanation explanation(
            Reading reading,
            @Nullable Choice choice,
            int status,
            @Nullable String version,
            List<String> records,
            @Nullable String problem) {
        Double grayPercent =
                choice instanceof Choice.Serve serve && serve.gray() instanceof Rules.Gray gray ? gray.percent() : null;
        return new Explanation(
                identity.name(),
                identity.site(),
                reading.rules().rules().revision(),
                status,
                choice == null ? null : choice.url(),
                version,
                choice == null ? "unknown" : choice.rule().label(),
                reading.tier().label(),
                reading.isStale(),
                records,
                choice == null ? Map.of() : choice.held(),
                grayPercent,
                problem);
    }
}
