package dev.vitrine.lanes;

import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;

/** Sends messages. The topics are declared at first use and not at start-up, so a service starts while Kafka is down. */
public final class Lanes {
    /** So small that the board is compacted soon, and a new copy has little to read. */
    private static final String BOARD_SEGMENT_BYTES = "1048576";

    private final KafkaTemplate<String, byte[]> kafka;
    private final KafkaAdmin admin;
    private final int partitions;
    private volatile boolean declared;

    Lanes(KafkaTemplate<String, byte[]> kafka, KafkaAdmin admin, int partitions) {
        this.kafka = kafka;
        this.admin = admin;
        this.partitions = partitions;
    }

    /** Returns once Kafka has acknowledged them all, or throws. A record's messages share a partition. */
    public void send(Topic topic, Lane lane, Collection<Change> changes) {
        String name = topic.in(lane);
        sendAll(changes.stream()
                .map(change -> new ProducerRecord<>(name, change.record().toString(), Json.write(change)))
                .toList());
    }

    /** Puts changes off. Each waits under the name of the topic that it is to return to. */
    public void sendLater(Lane lane, Collection<Change> changes) {
        sendAll(changes.stream()
                .map(change -> new ProducerRecord<>(Topic.LATER, Topic.CHANGES.in(lane), Json.write(change)))
                .toList());
    }

    /** Moves messages that cannot be handled to the failure topic. */
    public void fail(Collection<Failed> messages) {
        sendAll(messages.stream().map(Failed::toMessage).toList());
    }

    void declareTopics() {
        if (declared) return;
        Stream<String> lanes = Stream.of(Topic.values())
                .flatMap(topic -> Stream.of(Lane.values()).map(topic::in));
        List<NewTopic> topics = new ArrayList<>();
        lanes.forEach(name ->
                topics.add(TopicBuilder.name(name).partitions(partitions).build()));
        topics.add(TopicBuilder.name(Topic.LATER).partitions(1).build());
        topics.add(TopicBuilder.name(Topic.FAILURES).partitions(1).build());
        topics.add(TopicBuilder.name(Topic.BOARD)
                .partitions(1)
                .compact()
                .config("segment.bytes", BOARD_SEGMENT_BYTES)
                .build());
        admin.createOrModifyTopics(topics.toArray(NewTopic[]::new));
        declared = true;
    }

    /** Returns the offset of the last. */
    long sendAll(List<ProducerRecord<String, byte[]>> messages) {
        if (messages.isEmpty()) return -1;
        declareTopics();
        try {
            var sent = messages.stream().map(kafka::send).toList();
            sent.forEach(CompletableFuture::join);
            return sent.getLast().join().getRecordMetadata().offset();
        } catch (RuntimeException e) {
            // Kafka may come back empty.
            declared = false;
            throw e;
        }
    }
}
