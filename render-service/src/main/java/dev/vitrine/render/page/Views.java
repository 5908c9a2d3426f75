package dev.vitrine.render.page;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.Rules;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Counts views and failed renders by version, for control's fleet view and its guard on grays. */
@Component
public final class Views {
    private static final Logger log = LoggerFactory.getLogger(Views.class);
    private static final int HOTTEST = 20;
    private static final int MAX_GRAYS = 20_000;
    private static final int MAX_REASON = 300;

    static final class Tally {
        private final LongAdder views = new LongAdder();
        private final LongAdder failures = new LongAdder();
        private volatile @Nullable String lastFailure;

        private void add(@Nullable String failure) {
            views.increment();
            if (failure == null) return;
            failures.increment();
            lastFailure = failure;
        }

        /** Failures first, so that they never exceed the views. */
        private NodeReport.Count count() {
            long failed = failures.sum();
            return new NodeReport.Count(views.sum(), failed);
        }
    }

    private record Sides(Tally gray, Tally release) {}

    private record GrayId(PageUrl url, Version snapshot) {}

    /** Each lives for as long as the node holds its edition. */
    private final Cache<Edition.Identity, Tally> versions =
            Caffeine.newBuilder().executor(Runnable::run).weakValues().build();

    private final Cache<GrayId, Sides> grays =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(MAX_GRAYS).build();
    private final Cache<Edition.Identity, Boolean> logged = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();
    private final Counter failures;

    Views(MeterRegistry meters) {
        this.failures = meters.counter("vitrine.render.failures");
    }

    void count(Choice.Serve choice, @Nullable String failure) {
        Edition edition = choice.job().edition();
        Tally tally = edition.tally;
        if (tally == null) {
            tally = versions.get(edition.identity(), _ -> new Tally());
            edition.tally = tally;
        }
        tally.add(failure);
        if (choice.gray() instanceof Rules.Gray gray) {
            Sides sides = grays.get(new GrayId(gray.url(), gray.snapshot()), _ -> new Sides(new Tally(), new Tally()));
            (choice.rule() == Choice.Rule.GRAY ? sides.gray() : sides.release()).add(failure);
        }
        if (failure == null) return;
        failures.increment();
        if (logged.asMap().putIfAbsent(edition.identity(), true) == null) {
            log.warn(
                    "Version {} of {} fails to render: {}",
                    edition.label(),
                    edition.identity().url(),
                    brief(failure));
        }
    }

    public List<NodeReport.VersionCount> hottest() {
        return versions.asMap().entrySet().stream()
                .map(entry -> {
                    NodeReport.Count count = entry.getValue().count();
                    return new NodeReport.VersionCount(
                            entry.getKey().url(), entry.getKey().label(), count.views(), count.failures());
                })
                .sorted(Comparator.comparingLong(NodeReport.VersionCount::views).reversed())
                .limit(HOTTEST)
                .toList();
    }

    public List<NodeReport.GrayCount> ofGrays(List<Rules.Gray> rules) {
        List<NodeReport.GrayCount> counts = new ArrayList<>();
        for (Rules.Gray rule : rules) {
            if (!(grays.getIfPresent(new GrayId(rule.url(), rule.snapshot())) instanceof Sides sides)) continue;
            String reason = sides.gray().lastFailure;
            counts.add(new NodeReport.GrayCount(
                    rule.url(),
                    rule.snapshot(),
                    sides.gray().count(),
                    sides.release().count(),
                    reason == null ? null : brief(reason)));
        }
        return counts;
    }

    /** A reason may quote a record's text. */
    private static String brief(String reason) {
        return reason.substring(0, Math.min(reason.length(), MAX_REASON)).replaceAll("[\\p{Cntrl}\\p{Cs}]", " ");
    }
}
