package dev.vitrine.control.fleet;

import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.control.rules.Watched;
import dev.vitrine.model.rules.NodeReport;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Every render node, whichever copy of control it polls. It is in memory alone: nodes say it all again each second. */
@Service
public class Fleet {
    /** How long after its start control may not yet have heard of every node. */
    private static final Duration ROLL_CALL = Duration.ofSeconds(2);

    private static final Duration MEMORY = Duration.ofMinutes(10);

    private final RuleBook book;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final Watched<Map<String, Node>> nodes = new Watched<>(Map.of());
    private volatile Instant rollCallEnds = Instant.MAX;

    Fleet(RuleBook book, ApplicationEventPublisher events, Clock clock) {
        this.book = book;
        this.events = events;
        this.clock = clock;
    }

    @EventListener(WebServerInitializedEvent.class)
    void beginRollCall() {
        rollCallEnds = clock.instant().plus(ROLL_CALL);
    }

    /** The report is also published as an event. */
    void hear(NodeReport report) {
        Instant now = clock.instant();
        if (nodes.get().get(Node.id(report)) instanceof Node known && known.outdates(report, now)) return;
        book.nodeHas(report.revision());
        edit(all -> {
            all.values()
                    .removeIf(node -> node.heardAt().plus(MEMORY).isBefore(now)
                            || (!node.isLive(now)
                                    && node.report().node().equals(report.node())
                                    && !node.outdates(report, now)));
            all.merge(
                    Node.id(report),
                    new Node(report, now, false),
                    (known, heard) -> known.outdates(report, now) ? known : heard);
        });
        events.publishEvent(report);
    }

    void leave(String name) {
        edit(all -> all.replaceAll((_, node) ->
                node.report().node().equals(name) ? new Node(node.report(), clock.instant(), true) : node));
    }

    /** By name. */
    Collection<Node> all() {
        return nodes.get().values();
    }

    /** By name. */
    public List<NodeReport> live() {
        return live(nodes.get());
    }

    /** The live nodes, once all are known and as wanted, or when the time is up. */
    public List<NodeReport> await(Predicate<NodeReport> wanted, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        Predicate<Map<String, Node>> done = all ->
                !clock.instant().isBefore(rollCallEnds) && live(all).stream().allMatch(wanted);
        // Time alone can end the roll call or a node's life, and wakes nobody.
        long slice = Duration.ofMillis(100).toNanos();
        while (true) {
            long left = deadline - System.nanoTime();
            Map<String, Node> all = nodes.await(done, Duration.ofNanos(Math.min(left, slice)));
            if (left <= slice || done.test(all) || Thread.currentThread().isInterrupted()) return live(all);
        }
    }

    private List<NodeReport> live(Map<String, Node> all) {
        Instant now = clock.instant();
        return all.values().stream()
                .filter(node -> node.isLive(now))
                .map(Node::report)
                .toList();
    }

    private void edit(Consumer<Map<String, Node>> edit) {
        nodes.update(all -> {
            Map<String, Node> next = new TreeMap<>(all);
            edit.accept(next);
            return next;
        });
    }
}
