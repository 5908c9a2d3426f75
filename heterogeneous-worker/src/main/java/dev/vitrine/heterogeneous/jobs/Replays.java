package dev.vitrine.heterogeneous.jobs;

import static java.util.Objects.requireNonNull;

import dev.vitrine.heterogeneous.changes.Messages;
import dev.vitrine.lanes.ChangeJson;
import dev.vitrine.lanes.Failed;
import dev.vitrine.lanes.Lanes;
import dev.vitrine.lanes.Queues;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import java.time.Instant;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.stereotype.Component;

/** The jobs that send earlier messages again. */
@Component
class Replays {
    private final Lanes lanes;
    private final Queues queues;
    private final Messages messages;

    Replays(Lanes lanes, Queues queues, Messages messages) {
        this.lanes = lanes;
        this.queues = queues;
        this.messages = messages;
    }

    void replay(Run run, List<Lane> from, UnaryOperator<Lane> to) {
        Instant since = requireNonNull(run.order.since());
        List<Queues.Span> spans = from.stream()
                .flatMap(lane -> queues.since(Topic.CHANGES.in(lane), since).stream())
                .toList();
        queues.read(spans, batch -> {
            Map<Lane, Set<Change>> changes = new EnumMap<>(Lane.class);
            for (ConsumerRecord<String, byte[]> message : batch) {
                ChangeJson.tryParse(message.value())
                        .ifPresent(change -> changes.computeIfAbsent(
                                        to.apply(Topic.laneOf(message.topic())), _ -> new LinkedHashSet<>())
                                .add(change.afresh()));
            }
            changes.forEach((lane, each) -> lanes.send(Topic.CHANGES, lane, each));
            run.count(changes.values().stream().mapToInt(Set::size).sum());
        });
    }

    /** One that is still bad is set aside anew. */
    void retry(Run run) {
        List<Queues.Span> failed = queues.waiting(Topic.FAILURES);
        queues.read(failed, batch -> {
            messages.acceptAll(batch.stream().map(Failed::read).toList());
            run.count(batch.size());
        });
        queues.acknowledge(Topic.FAILURES, failed);
    }
}
