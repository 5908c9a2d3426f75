package dev.vitrine.lanes;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Lane;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.core.ConsumerFactory;

/**
 * Small facts that all copies of the workers share, such as which lanes are paused and how far a job has come. They are
 * a compacted topic, which each copy follows from its start: unlike the store, that is not wiped.
 */
public final class Board implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(Board.class);
    private static final TopicPartition PARTITION = new TopicPartition(Topic.BOARD, 0);
    private static final Duration WAIT = Duration.ofSeconds(5);

    private final Lanes lanes;
    private final ConsumerFactory<String, byte[]> consumers;
    private final Map<String, byte[]> facts = new ConcurrentHashMap<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Thread reader;
    private volatile boolean caughtUp;
    private volatile long position;

    Board(Lanes lanes, ConsumerFactory<String, byte[]> consumers) {
        this.lanes = lanes;
        this.consumers = consumers;
    }

    /** False until this copy has read what stood on the board when it started. */
    public boolean isKnown() {
        return caughtUp;
    }

    public <T> Optional<T> get(String key, Class<T> type) {
        return Optional.ofNullable(facts.get(key)).map(json -> Json.read(json, type));
    }

    /** In the order of their keys. */
    public <T> List<T> all(String prefix, Class<T> type) {
        return facts.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .sorted()
                .flatMap(key -> get(key, type).stream())
                .toList();
    }

    /** Null takes a fact away. Returns once Kafka has it and, unless that takes long, this copy has read it back. */
    public void put(String key, @Nullable Object fact) {
        long offset = lanes.sendAll(
                List.of(new ProducerRecord<>(Topic.BOARD, 0, key, fact == null ? null : Json.write(fact))));
        long deadline = System.nanoTime() + WAIT.toNanos();
        while (position <= offset && isRunning() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
    }

    public boolean isPaused(Lane lane) {
        return facts.containsKey(pauseKey(lane));
    }

    /** Both workers, in all their copies, finish the batch that they have and take no other from this lane. */
    public void setPaused(Lane lane, boolean paused) {
        put(pauseKey(lane), paused ? true : null);
    }

    /** The listener must be quick. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private static String pauseKey(Lane lane) {
        return "paused:" + lane.label();
    }

    private void follow() {
        while (isRunning()) {
            try {
                lanes.declareTopics();
                read();
            } catch (InterruptException _) {
                return;
            } catch (RuntimeException e) {
                if (!isRunning()) return;
                log.warn(
                        "Waiting for Kafka: {}",
                        NestedExceptionUtils.getMostSpecificCause(e).toString());
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
    }

    private void read() {
        var consumer = consumers.createConsumer();
        try {
            consumer.assign(List.of(PARTITION));
            consumer.seekToBeginning(List.of(PARTITION));
            long end = requireNonNull(consumer.endOffsets(List.of(PARTITION)).get(PARTITION));
            for (long next = 0; isRunning(); ) {
                caughtUp |= next >= end;
                listeners.forEach(Runnable::run);
                for (ConsumerRecord<String, byte[]> fact : consumer.poll(WAIT)) {
                    if (fact.value() == null) facts.remove(fact.key());
                    else facts.put(fact.key(), fact.value());
                    next = fact.offset() + 1;
                    position = next;
                }
            }
        } finally {
            // Kafka's client does not close on an interrupted thread.
            var _ = Thread.interrupted();
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    @Override
    public void start() {
        Thread thread = Thread.ofPlatform().daemon().name("board").unstarted(this::follow);
        reader = thread;
        thread.start();
    }

    @Override
    public void stop() {
        Thread thread = reader;
        reader = null;
        if (thread != null) thread.interrupt();
    }

    @Override
    public boolean isRunning() {
        return reader != null;
    }

    /** Its consumers start it. */
    @Override
    public boolean isAutoStartup() {
        return false;
    }
}
