package dev.vitrine.heterogeneous.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.catalog.Schema;
import dev.vitrine.heterogeneous.atoms.Deletions;
import dev.vitrine.heterogeneous.changes.Messages;
import dev.vitrine.heterogeneous.jobs.Order;
import dev.vitrine.heterogeneous.jobs.Orders;
import dev.vitrine.heterogeneous.source.Sources;
import dev.vitrine.lanes.Board;
import dev.vitrine.lanes.Failed;
import dev.vitrine.lanes.Queues;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.model.catalog.RecordId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PipelineController implements Pipeline {
    private static final int FAILURES_SHOWN = 100;
    private static final int MESSAGE_BYTES_SHOWN = 500;

    private final Schema schema;
    private final Board board;
    private final Queues queues;
    private final Orders orders;
    private final Messages messages;
    private final Sources sources;
    private final Deletions deletions;
    private final Trails trails;

    PipelineController(
            Schema schema,
            Board board,
            Queues queues,
            Orders orders,
            Messages messages,
            Sources sources,
            Deletions deletions,
            Trails trails) {
        this.schema = schema;
        this.board = board;
        this.queues = queues;
        this.orders = orders;
        this.messages = messages;
        this.sources = sources;
        this.deletions = deletions;
        this.trails = trails;
    }

    @Override
    public Status status() {
        if (!board.isKnown()) throw Refusal.unavailable("The worker has not reached Kafka yet.");
        List<LaneState> lanes = Stream.of(Lane.values())
                .map(lane -> new LaneState(
                        lane,
                        board.isPaused(lane),
                        queues.lag(Topic.CHANGES.in(lane)),
                        queues.lag(Topic.ATOMS.in(lane))))
                .toList();
        return new Status(
                lanes,
                queues.lag(Topic.LATER),
                queues.lag(Topic.FAILURES),
                orders.jobs(),
                sources.states(),
                deletions.holds());
    }

    @Override
    public Accepted changes(String lane, byte[] body) {
        return new Accepted(messages.accept(Lane.parse(lane), body));
    }

    @Override
    public void setPaused(@Nullable String lane, boolean paused) {
        (lane == null ? List.of(Lane.values()) : List.of(Lane.parse(lane)))
                .forEach(each -> board.setPaused(each, paused));
    }

    @Override
    public Job refresh(@Nullable String kind) {
        return orders.place(Order.Type.REFRESH, checked(kind), null);
    }

    @Override
    public Job rebuild(@Nullable String kind) {
        return orders.place(Order.Type.REBUILD, checked(kind), null);
    }

    @Override
    public Job replay(long sinceMillis) {
        return orders.place(Order.Type.REPLAY, null, Instant.ofEpochMilli(sinceMillis));
    }

    @Override
    public void cancel(String job) {
        orders.cancel(job);
    }

    @Override
    public List<Failure> failures() {
        List<Failure> failures = new ArrayList<>();
        queues.read(
                Queues.last(FAILURES_SHOWN, queues.waiting(Topic.FAILURES)),
                batch -> batch.forEach(message -> {
                    Failed failed = Failed.read(message);
                    String text = new String(
                            failed.message(), 0, Math.min(failed.message().length, MESSAGE_BYTES_SHOWN), UTF_8);
                    failures.add(new Failure(
                            Instant.ofEpochMilli(message.timestamp()), failed.topic(), text, failed.cause()));
                }));
        return failures.reversed();
    }

    @Override
    public Job replayFailures() {
        return orders.place(Order.Type.RETRY, null, null);
    }

    @Override
    public void discardFailures() {
        queues.acknowledge(Topic.FAILURES, queues.waiting(Topic.FAILURES));
    }

    @Override
    public Job decideDeletions(String source, boolean allow) {
        deletions.decide(source, allow);
        return replayFailures();
    }

    @Override
    public Trail trail(String kind, String id) {
        return trails.of(new RecordId(kind, id));
    }

    private @Nullable String checked(@Nullable String kind) {
        if (kind != null) schema.kind(kind);
        return kind;
    }
}
