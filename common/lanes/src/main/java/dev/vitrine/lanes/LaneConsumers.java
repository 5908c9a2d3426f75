package dev.vitrine.lanes;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Causes;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.RetryListener;
import org.springframework.util.backoff.ExponentialBackOff;

/** One consumer a lane, since Kafka has no priorities. A batch is acknowledged only once it has been handled. */
public final class LaneConsumers implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(LaneConsumers.class);

    private final Lanes lanes;
    private final Board board;
    private final ConsumerFactory<String, byte[]> consumers;
    private final Map<String, KafkaMessageListenerContainer<String, byte[]>> containers = new HashMap<>();

    LaneConsumers(
            Lanes lanes,
            Board board,
            ConsumerFactory<String, byte[]> consumers,
            List<LaneHandler> handlers,
            List<Subscription> subscriptions) {
        this.lanes = lanes;
        this.board = board;
        this.consumers = consumers;
        subscriptions.forEach(this::add);
        for (LaneHandler handler : handlers) {
            for (Lane lane : Lane.values()) {
                var container =
                        add(Subscription.to(handler.topic().in(lane), messages -> consume(handler, lane, messages)));
                container.pause();
                board.onChange(() -> {
                    if (isOpen(lane) != container.isPauseRequested()) return;
                    if (isOpen(lane)) container.resume();
                    else container.pause();
                });
            }
        }
    }

    /** Whether Kafka has given this copy a partition of a subscription. */
    public boolean hasPartitionOf(String group) {
        return requireNonNull(containers.get(group)).getAssignedPartitions() instanceof Collection<?> assigned
                && !assigned.isEmpty();
    }

    private KafkaMessageListenerContainer<String, byte[]> add(Subscription subscription) {
        ContainerProperties settings = subscription.topics();
        settings.setGroupId(subscription.group());
        settings.setMessageListener((BatchMessageListener<String, byte[]>) subscription.handler()::accept);
        var container = new KafkaMessageListenerContainer<>(consumers, settings);
        container.setBeanName(subscription.group());
        container.setCommonErrorHandler(retryForever(subscription.group()));
        containers.put(subscription.group(), container);
        return container;
    }

    private boolean isOpen(Lane lane) {
        return board.isKnown() && !board.isPaused(lane);
    }

    private void consume(LaneHandler handler, Lane lane, List<ConsumerRecord<String, byte[]>> messages) {
        if (!isOpen(lane)) throw new IllegalStateException("The lane is paused.");
        Set<Change> changes = new LinkedHashSet<>();
        List<Failed> bad = new ArrayList<>();
        for (ConsumerRecord<String, byte[]> message : messages) {
            try {
                Change change = ChangeJson.parse(message.value());
                handler.check(change);
                changes.add(change);
            } catch (Refusal refusal) {
                bad.add(Failed.of(message, refusal.getMessage()));
            }
        }
        if (!changes.isEmpty()) handler.handle(lane, List.copyOf(changes));
        // Last, so that an outage's retries do not set the same message aside again and again.
        lanes.fail(bad);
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
                    log.warn("{} waits, after {} tries: {}", topic, attempt, Causes.of(e));
                }
            }
        });
        return handler;
    }

    @Override
    public void start() {
        containers.values().forEach(KafkaMessageListenerContainer::start);
        if (!containers.isEmpty()) board.start();
    }

    @Override
    public void stop() {
        containers.values().stream()
                .map(container -> CompletableFuture.runAsync(container::stop, Thread::startVirtualThread))
                .toList()
                .forEach(CompletableFuture::join);
    }

    @Override
    public boolean isRunning() {
        return containers.values().stream().anyMatch(KafkaMessageListenerContainer::isRunning);
    }
}
