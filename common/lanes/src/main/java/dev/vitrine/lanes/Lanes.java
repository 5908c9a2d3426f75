package dev.vitrine.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;

/** Sends messages. The topics are declared at first use and not at start-up, so a service starts while Kafka is down. */
public final class Lanes {
    static final String CAUSE_HEADER = "vitrine-cause";
    static final String TOPIC_HEADER = "vitrine-topic";

    private static final int MAX_CAUSE = 1000;
    /** Leaves room for the headers under Kafka's limit of 1 MiB. */
    private static final int MAX_FAILED_BYTES = 900_000;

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

    /** Moves a message that can never be handled to the failure topic. */
    void fail(ConsumerRecord<String, byte[]> message, String cause) {
        byte[] value = message.value() == null ? new byte[0] : message.value();
        var failed = new ProducerRecord<String, byte[]>(
                Topic.FAILURES, Arrays.copyOf(value, Math.min(value.length, MAX_FAILED_BYTES)));
        failed.headers()
                .add(
                        CAUSE_HEADER,
                        cause.substring(0, Math.min(cause.length(), MAX_CAUSE)).getBytes(UTF_8))
                .add(TOPIC_HEADER, message.topic().getBytes(UTF_8));
        sendAll(List.of(failed));
    }

    void declareTopics() {
        if (declared) return;
        Stream<String> lanes = Stream.of(Topic.values())
                .flatMap(topic -> Stream.of(Lane.values()).map(topic::in));
        admin.createOrModifyTopics(Stream.concat(lanes, Stream.of(Topic.FAILURES))
                .map(name -> TopicBuilder.name(name).partitions(partitions).build())
                .toArray(NewTopic[]::new));
        declared = true;
    }

    private void sendAll(List<ProducerRecord<String, byte[]>> messages) {
        if (messages.isEmpty()) return;
        declareTopics();
        try {
            messages.stream().map(kafka::send).toList().forEach(CompletableFuture::join);
        } catch (RuntimeException e) {
            // Kafka may come back empty.
            declared = false;
            throw e;
        }
    }
}
