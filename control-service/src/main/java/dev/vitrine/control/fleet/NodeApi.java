package dev.vitrine.control.fleet;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Schema;
import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.SwitchValue;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Fleet")
class NodeApi {
    /**
     * One node.
     *
     * @param lagMillis for how long control has had a revision that it lacks; or 0
     * @param health {@code ok}, {@code degraded}, {@code silent} or {@code left}. The first two are live
     * @param problems why it is not {@code ok}
     * @param views of its hottest versions, since it started
     */
    record NodeState(
            String node,
            String site,
            URI address,
            String health,
            List<String> problems,
            long revision,
            long lagMillis,
            Instant startedAt,
            Instant heardAt,
            boolean schemaDiffers,
            List<SwitchValue> overrides,
            List<NodeReport.VersionCount> views) {}

    private final Fleet fleet;
    private final RuleBook book;
    private final String schema;
    private final Clock clock;

    NodeApi(Fleet fleet, RuleBook book, Schema schema, Clock clock) {
        this.fleet = fleet;
        this.book = book;
        this.schema = requireNonNull(schema.digest());
        this.clock = clock;
    }

    @GetMapping("/api/nodes")
    @Operation(summary = "List the render nodes that were heard of in the last ten minutes")
    List<NodeState> nodes() {
        Instant now = clock.instant();
        return fleet.all().stream().map(node -> state(node, now)).toList();
    }

    private NodeState state(Node node, Instant now) {
        NodeReport report = node.report();
        long lag = book.lagOf(report.revision(), now);
        boolean schemaDiffers = !schema.equals(report.schema());
        List<String> problems = new ArrayList<>();
        if (!node.isLive(now) && !node.left()) problems.add("It has not polled since " + node.heardAt() + ".");
        if (lag > Changes.PATIENCE.toMillis()) problems.add("It lacks the latest rules.");
        if (!report.changeLogLive()) problems.add("Its change log is silent, so what it holds may be stale.");
        report.tiersDown().forEach(tier -> problems.add("The tier " + tier + " does not answer it."));
        if (schemaDiffers) problems.add("Its schema differs from control's.");
        String health = node.left() ? "left" : !node.isLive(now) ? "silent" : problems.isEmpty() ? "ok" : "degraded";
        return new NodeState(
                report.node(),
                report.site(),
                report.address(),
                health,
                problems,
                report.revision(),
                lag,
                report.startedAt(),
                node.heardAt(),
                schemaDiffers,
                report.overrides().stream()
                        .filter(value -> !value.hasExpired(now))
                        .toList(),
                report.hottest());
    }
}
