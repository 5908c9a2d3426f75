package dev.vitrine.cms.catalog;

import static org.awaitility.Awaitility.await;

import dev.vitrine.cms.TestCms;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.testkit.KafkaServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The change messages in Kafka about ids with one prefix. */
public final class Announcements {
    private final TestCms cms;
    private final KafkaServer kafka;
    private final String prefix;
    private final List<String> seen = new ArrayList<>();

    public Announcements(TestCms cms, KafkaServer kafka, String prefix) {
        this.cms = cms;
        this.kafka = kafka;
        this.prefix = prefix;
    }

    /** Waits for the outbox to empty, and gives what is new since the last call, as "lane kind:id dimension". */
    public List<String> take() {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(60))
                .until(() -> waiting() == 0);
        List<String> fresh = new ArrayList<>(read(Lane.NORMAL));
        fresh.addAll(read(Lane.REFRESH));
        seen.forEach(fresh::remove);
        seen.addAll(fresh);
        return fresh;
    }

    int waiting() {
        return cms.bean(JdbcClient.class)
                .sql("SELECT COUNT(*) FROM catalog_outbox")
                .query(Integer.class)
                .single();
    }

    List<String> read(Lane lane) {
        List<String> messages = new ArrayList<>();
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                kafka.bootstrapServers(),
                "allow.auto.create.topics",
                false,
                "fetch.max.wait.ms",
                5);
        try (var consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(Topic.CHANGES.in(lane)).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            if (partitions.isEmpty()) return messages;
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                for (var message : consumer.poll(Duration.ofMillis(50))) {
                    Change change = Json.read(message.value(), Change.class);
                    if (!change.id().startsWith(prefix)) continue;
                    messages.add("%s %s:%s %s"
                            .formatted(
                                    lane.label(),
                                    change.kind(),
                                    change.id().substring(prefix.length()),
                                    change.dimension() == null ? "all" : change.dimension()));
                }
            }
        }
        return messages;
    }
}
