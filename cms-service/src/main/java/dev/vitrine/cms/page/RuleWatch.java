package dev.vitrine.cms.page;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.cms.operations.Control;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.springframework.security.concurrent.DelegatingSecurityContextExecutor;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Control's pins and grays, for screens that must not wait for it. */
@Component
public class RuleWatch {
    private static final Duration PATIENCE = Duration.ofMillis(120);

    /** {@code aborted} says that control's guard took the share away. */
    public record Share(Version snapshot, double percent, boolean aborted) {}

    /** Unless {@code known}, control does not answer, and the maps are empty. */
    public record Seen(boolean known, Map<PageUrl, Version> pins, Map<PageUrl, Share> grays) {
        private static final Seen NOTHING = new Seen(false, Map.of(), Map.of());
    }

    private final Control control;
    private final Executor asCaller = new DelegatingSecurityContextExecutor(Thread::startVirtualThread);
    private volatile Seen last = Seen.NOTHING;
    private CompletableFuture<Seen> asked = completedFuture(Seen.NOTHING);

    RuleWatch(Control control) {
        this.control = control;
    }

    /** The present rules, or if control is slow its last answer. */
    public Seen now() {
        return ask().copy()
                .completeOnTimeout(last, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** One question at a time, so that a control that hangs gathers none. */
    private synchronized CompletableFuture<Seen> ask() {
        if (asked.isDone()) {
            asked = CompletableFuture.supplyAsync(() -> read(control.get("/api/rules")), asCaller)
                    .exceptionally(_ -> Seen.NOTHING)
                    .whenComplete((seen, _) -> last = seen);
        }
        return asked;
    }

    private static Seen read(JsonNode rules) {
        Map<PageUrl, Version> pins = new HashMap<>();
        Map<PageUrl, Share> grays = new HashMap<>();
        for (JsonNode pin : rules.path("pins"))
            pins.put(url(pin), Version.parse(pin.path("version").asString()));
        for (JsonNode gray : rules.path("grays")) {
            var snapshot = Version.parse(gray.path("snapshot").asString());
            grays.put(url(gray), new Share(snapshot, gray.path("percent").asDouble(), gray.hasNonNull("aborted")));
        }
        return new Seen(true, pins, grays);
    }

    private static PageUrl url(JsonNode rule) {
        return PageUrl.parse(rule.path("url").asString());
    }
}
