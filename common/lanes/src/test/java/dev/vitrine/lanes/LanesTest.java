package dev.vitrine.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.testkit.KafkaServer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Import;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.KafkaTemplate;

@SuppressWarnings("unchecked")
class LanesTest {
    private static final Set<Change> handled = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger tries = new AtomicInteger();
    private static volatile boolean refreshIsDown;
    private static ConfigurableApplicationContext service;

    @ImportAutoConfiguration(KafkaAutoConfiguration.class)
    @Import(LanesConfiguration.class)
    static class Worker implements LaneHandler {
        @Override
        public Topic topic() {
            return Topic.CHANGES;
        }

        @Override
        public void check(Change change) {
            if (!change.kind().equals("product")) throw Refusal.invalid("No such kind.");
        }

        @Override
        public void handle(Lane lane, List<Change> changes) {
            if (lane == Lane.REFRESH && refreshIsDown) {
                // One of the kinds that Spring would not retry at all.
                throw tries.incrementAndGet() % 2 == 0 ? new ClassCastException() : new IllegalStateException();
            }
            handled.addAll(changes);
        }
    }

    @BeforeAll
    static void start() {
        service = new SpringApplicationBuilder(Worker.class)
                .properties(
                        "spring.config.import=classpath:vitrine/lanes.yml",
                        "spring.kafka.bootstrap-servers=" + KafkaServer.shared().bootstrapServers())
                .run();
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void anOutageSkipsNothingAndHoldsUpNoOtherLane() {
        refreshIsDown = true;
        send(Lane.REFRESH, "waits");
        await().atMost(Duration.ofSeconds(30)).until(() -> tries.get() > 4);
        send(Lane.HIGH, "passes");
        await().atMost(Duration.ofSeconds(30)).until(() -> handled.contains(change("passes")));
        assertThat(handled).doesNotContain(change("waits"));

        refreshIsDown = false;

        await().until(() -> handled.contains(change("waits")));
    }

    @Test
    void aBadMessageIsSetAsideWithItsCauseAndTheRestFlow() {
        send(Lane.NORMAL, "before");
        KafkaTemplate<String, byte[]> kafka = service.getBean(KafkaTemplate.class);
        for (String text : List.of(
                "<html>",
                "",
                "null",
                "{\"kind\":\"product\"}",
                "{\"kind\":\"thing\",\"id\":\"1\"}",
                "{\"kind\":\"product\",\"id\":9007199254740993,\"more\":1}")) {
            kafka.send(Topic.CHANGES.in(Lane.NORMAL), "same partition", text.getBytes(UTF_8))
                    .join();
        }

        await().atMost(Duration.ofSeconds(30)).until(() -> handled.contains(change("9007199254740993")));
        Map<String, String> causes = new HashMap<>();
        ConsumerFactory<String, byte[]> consumers = service.getBean(ConsumerFactory.class);
        try (var failures = consumers.createConsumer("test", null)) {
            failures.subscribe(List.of(Topic.FAILURES));
            await().pollInSameThread().atMost(Duration.ofSeconds(30)).until(() -> {
                for (ConsumerRecord<String, byte[]> failed : failures.poll(Duration.ofMillis(100))) {
                    causes.put(
                            new String(failed.value(), UTF_8),
                            new String(
                                    failed.headers()
                                            .lastHeader(Failed.CAUSE_HEADER)
                                            .value(),
                                    UTF_8));
                }
                return causes.size() == 5;
            });
        }
        assertThat(causes.get("<html>")).contains("not a change in JSON");
        assertThat(causes)
                .containsEntry("", "The message is empty.")
                .containsValues("No such kind.", "A change message needs a kind and an id.");
    }

    private static void send(Lane lane, String id) {
        service.getBean(Lanes.class).send(Topic.CHANGES, lane, List.of(change(id)));
    }

    private static Change change(String id) {
        return Change.of(new RecordId("product", id));
    }
}
