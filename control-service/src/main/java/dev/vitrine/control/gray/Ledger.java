package dev.vitrine.control.gray;

import dev.vitrine.control.rules.Entry;
import dev.vitrine.control.rules.Kind;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.control.rules.RuleSet;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.NodeReport.Count;
import dev.vitrine.model.rules.NodeReport.GrayCount;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the nodes' running totals into the evidence on each gray at its present share.
 *
 * <p>It adds the difference between one run's reports, so a report that is lost, repeated or overtaken changes nothing,
 * and what a node saw before a restart still counts. Evidence starts anew when a rule changes. Pooled across shares,
 * trouble that hit both sides late would weigh on the gray, which has most of its views late.
 */
final class Ledger {
    private record Run(String node, URI address, Instant startedAt) {}

    private record Heard(Instant at, long revision, Map<PageUrl, GrayCount> counts) {}

    /** {@code earlier} is the release's count at the last share that left it any visitors. */
    private record Stage(long revision, Version snapshot, Evidence evidence, Count earlier) {}

    private static final Duration MEMORY = Duration.ofMinutes(10);

    private final Map<Run, Heard> runs = new HashMap<>();
    private final Map<PageUrl, Stage> stages = new HashMap<>();

    synchronized void add(NodeReport report, Function<PageUrl, @Nullable Entry<Rule.Gray>> rules, Instant now) {
        var run = new Run(report.node(), report.address(), report.startedAt());
        var heard = new Heard(now, report.revision(), new HashMap<>());
        report.grays().forEach(count -> heard.counts().put(count.url(), count));
        Heard before = runs.get(run);
        if (before != null && isOlder(heard, before)) return;
        runs.put(run, heard);

        for (GrayCount count : report.grays()) {
            Entry<Rule.Gray> entry = rules.apply(count.url());
            if (entry == null || !entry.rule().snapshot().equals(count.snapshot())) continue;
            boolean allAtThisShare = before == null
                    ? report.revision() >= entry.revision()
                            && report.startedAt().isAfter(entry.madeAt())
                            && report.startedAt().plus(MEMORY).isAfter(now)
                    : before.revision() >= entry.revision();
            if (!allAtThisShare) continue;
            Evidence news = since(before == null ? null : before.counts().get(count.url()), count);
            if (news == null) continue;
            Stage stage = stage(entry);
            stages.put(
                    count.url(),
                    new Stage(
                            stage.revision(), stage.snapshot(), stage.evidence().plus(news), stage.earlier()));
        }
    }

    synchronized Evidence evidence(Entry<Rule.Gray> entry) {
        return stage(entry).evidence();
    }

    synchronized Count earlierRelease(Entry<Rule.Gray> entry) {
        return stage(entry).earlier();
    }

    synchronized void tidy(RuleSet rules, Instant now) {
        runs.values().removeIf(heard -> heard.at().plus(MEMORY).isBefore(now));
        stages.keySet().removeIf(url -> rules.get(Kind.GRAY.of(url)) == null);
    }

    private Stage stage(Entry<Rule.Gray> entry) {
        Stage last = stages.get(entry.rule().url());
        if (last != null && last.revision() == entry.revision()) return last;
        Count earlier = Count.NONE;
        if (last != null && last.snapshot().equals(entry.rule().snapshot())) {
            earlier = last.evidence().release().views() > 0 ? last.evidence().release() : last.earlier();
        }
        return new Stage(entry.revision(), entry.rule().snapshot(), Evidence.NONE, earlier);
    }

    private static boolean isOlder(Heard heard, Heard known) {
        if (heard.revision() != known.revision()) return heard.revision() < known.revision();
        return known.counts().values().stream()
                .anyMatch(old ->
                        !(heard.counts().get(old.url()) instanceof GrayCount count) || since(old, count) == null);
    }

    /** Null if the totals have fallen. */
    private static @Nullable Evidence since(@Nullable GrayCount old, GrayCount count) {
        if (old == null || !old.snapshot().equals(count.snapshot())) {
            return new Evidence(count.gray(), count.release(), count.lastFailure());
        }
        Count gray = since(old.gray(), count.gray());
        Count release = since(old.release(), count.release());
        if (gray == null || release == null) return null;
        return new Evidence(gray, release, gray.failures() > 0 ? count.lastFailure() : null);
    }

    private static @Nullable Count since(Count old, Count count) {
        return count.views() < old.views() || count.failures() < old.failures()
                ? null
                : new Count(count.views() - old.views(), count.failures() - old.failures());
    }
}
