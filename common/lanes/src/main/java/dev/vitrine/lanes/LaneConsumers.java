package dev.vitrine.lanes;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.RetryListener;
import org.springframework.util.backoff.ExponentialBackOff;
import tools.jackson.core.JacksonException;

/** One consumer a lane, since Kafka has no priorities. A batch is acknowledged only once it has been handled. */
final class LaneConsumers implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(LaneConsumers.class);

    private final Lanes lanes;
    private final List<KafkaMessageListenerContainer<String, byte[]>> containers = new ArrayList<>();

    LaneConsumers(Lanes lanes, ConsumerFactory<String, byte[]> consumers, List<LaneHandler> handlers) {
        this.lanes = lanes;
        for (LaneHandler handler : handlers) {
            for (Lane lane : Lane.values()) {
                String topic = handler.topic().in(lane);
                var settings = new ContainerProperties(topic);
                settings.setGroupId(topic);
                settings.setMessageListener(
                        (BatchMessageListener<String, byte[]>) messages -> consume(handler, lane, messages));
                var container = new KafkaMessageListenerContainer<>(consumers, settings);
                container.setBeanName(topic);
                container.setCommonErrorHandler(retryForever(topic));
                containers.add(container);
            }
        }
    }

    private void consume(LaneHandler handler, Lane lane, List<ConsumerRecord<String, byte[]>> messages) {
        Set<Change> changes = new LinkedHashSet<>();
        Map<ConsumerRecord<String, byte[]>, String> bad = new LinkedHashMap<>();
        for (ConsumerRecord<String, byte[]> message : messages) {
            try {
                Change change = parse(message.value());
                handler.check(change);
                changes.add(change);
            } catch (Refusal refusal) {
                bad.put(message, refusal.getMessage());
            }
        }
        if (!changes.isEmpty()) handler.handle(lane, List.copyOf(changes));
        // Last, so that an outage's retries do not set the same message aside again and again.
        bad.forEach(lanes::fail);
    }

    private static Change parse(byte @Nullable [] value) {
        if (value == null || value.length == 0) throw Refusal.invalid("The message is empty.");
        try {
            Change change = Json.INPUT.readValue(value, Change.class);
            if (change == null || change.kind() == null || change.id() == null) {
                throw Refusal.invalid("A change message needs a kind and an id.");
            }
            var _ = change.record();
            return change;
        } catch (JacksonException e) {
            throw Refusal.invalid("The message is not a change in JSON: " + e.getOriginalMessage());
        }
    }

    /** Spring's default would skip a batch after ten tries, and at once for some kinds of exception. */
    private static DefaultErrorHandler retryForever(String topic) {
        var pauses = new ExponentialBackOff(100, 2);
        pauses.setMaxInterval(2000);
        var handler = new DefaultErrorHandler(pauses);
        handler.setClassifications(Map.of(), true);
        handler.setResetStateOnExceptionChange(false);
        handler.setRetryListeners(new RetryListener() {
            @Override
            public void failedDelivery(ConsumerRecord<?, ?> message, @Nullable Exception e, int attempt) {}

            @Override
            public void failedDelivery(ConsumerRecords<?, ?> messages, Exception e, int attempt) {
                if (Integer.bitCount(attempt) == 1) {
                    log.warn(
                            "{} waits, after {} tries: {}",
                            topic,
                            attempt,
                            NestedExceptionUtils.getMostSpecificCause(e).toString());
                }
            }
        });
        return handler;
    }

    @Override
    public void start() {
        containers.forEach(KafkaMessageListenerContainer::start);
        if (!containers.isEmpty()) Thread.ofVirtual().name("declare-topics").start(this::declareTopicsOnceKafkaIsUp);
    }

    private void declareTopicsOnceKafkaIsUp() {
        while (isRunning()) {
            try {
                lanes.declareTopics();
                return;
            } catch (RuntimeException e) {
                log.warn(
                        "Waiting for Kafka: {}",
                        NestedExceptionUtils.getMostSpecificCause(e).toString());
                LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            }
        }
    }

    @Override
    public void stop() {
        containers.stream()
                .map(container -> CompletableFuture.runAsync(container::stop, Thread::startVirtualThread))
                .toList()
                .forEach(CompletableFuture::join);
    }

    @Override
    public boolean isRunning() {
        return containers.stream().anyMatch(KafkaMessageListenerContainer::isRunning);
    }
}
