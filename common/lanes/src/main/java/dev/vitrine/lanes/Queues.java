package dev.vitrine.lanes;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.KafkaAdmin;

/** Looks into the topics: what waits in them, and what has passed through. Each topic's consumer group has its name. */
public final class Queues implements AutoCloseable {
    private static final Duration WAIT = Duration.ofSeconds(5);

    private final Lanes lanes;
    private final Admin admin;
    private final ConsumerFactory<String, byte[]> consumers;

    Queues(Lanes lanes, KafkaAdmin settings, ConsumerFactory<String, byte[]> consumers) {
        this.lanes = lanes;
        this.admin = Admin.create(settings.getConfigurationProperties());
        this.consumers = consumers;
    }

    /** The messages of one partition from one offset up to, and without, another. */
    public record Span(TopicPartition partition, long from, long to) {
        public long size() {
            return Math.max(0, to - from);
        }
    }

    public long lag(String topic) {
        return waiting(topic).stream().mapToLong(Span::size).sum();
    }

    /** What has not been handled yet. */
    public List<Span> waiting(String topic) {
        Map<TopicPartition, OffsetAndMetadata> handled =
                answer(admin.listConsumerGroupOffsets(topic).partitionsToOffsetAndMetadata());
        return spans(topic, OffsetSpec.earliest()).stream()
                .map(all -> handled.get(all.partition()) instanceof OffsetAndMetadata next
                        ? new Span(all.partition(), Math.max(all.from(), next.offset()), all.to())
                        : all)
                .toList();
    }

    /** Whether all of what was waiting has been handled by now. */
    public boolean hasPassed(String topic, List<Span> earlier) {
        return waiting(topic).stream()
                .allMatch(now -> earlier.stream()
                        .noneMatch(then ->
                                then.partition().equals(now.partition()) && now.size() > 0 && now.from() < then.to()));
    }

    /** All that was sent at this time or later, and that Kafka still keeps. */
    public List<Span> since(String topic, Instant time) {
        return spans(topic, OffsetSpec.forTimestamp(Math.max(0, time.toEpochMilli())));
    }

    /** The last messages of each partition, up to so many. */
    public static List<Span> last(int count, List<Span> spans) {
        return spans.stream()
                .map(span -> new Span(span.partition(), Math.max(span.from(), span.to() - count), span.to()))
                .toList();
    }

    /** Gives the action these messages, in batches. */
    public void read(List<Span> spans, Consumer<List<ConsumerRecord<String, byte[]>>> action) {
        Map<TopicPartition, Span> open = new HashMap<>();
        spans.stream().filter(span -> span.size() > 0).forEach(span -> open.put(span.partition(), span));
        if (open.isEmpty()) return;
        var settings = new Properties();
        settings.setProperty("fetch.max.wait.ms", "10");
        try (var consumer = consumers.createConsumer(null, null, null, settings)) {
            consumer.assign(open.keySet());
            open.forEach((partition, span) -> consumer.seek(partition, span.from()));
            while (!open.isEmpty()) {
                var polled = consumer.poll(WAIT);
                List<ConsumerRecord<String, byte[]>> batch = new ArrayList<>();
                open.forEach((partition, span) -> polled.records(partition).stream()
                        .filter(message -> message.offset() < span.to())
                        .forEach(batch::add));
                action.accept(batch);
                boolean ended = open.values().removeIf(span -> consumer.position(span.partition(), WAIT) >= span.to());
                if (polled.isEmpty() && !ended) throw Refusal.unavailable("Kafka does not answer.");
            }
        }
    }

    /** Marks messages as handled, in a topic that nobody consumes. */
    public void acknowledge(String topic, List<Span> spans) {
        answer(admin.alterConsumerGroupOffsets(
                        topic,
                        spans.stream()
                                .collect(Collectors.toMap(Span::partition, span -> new OffsetAndMetadata(span.to()))))
                .all());
    }

    private List<Span> spans(String topic, OffsetSpec start) {
        lanes.declareTopics();
        List<TopicPartition> partitions =
                requireNonNull(answer(admin.describeTopics(List.of(topic)).allTopicNames())
                                .get(topic))
                        .partitions()
                        .stream()
                        .map(partition -> new TopicPartition(topic, partition.partition()))
                        .toList();
        Map<TopicPartition, Long> starts = offsets(partitions, start);
        List<Span> spans = new ArrayList<>();
        offsets(partitions, OffsetSpec.latest()).forEach((partition, to) -> {
            long from = starts.getOrDefault(partition, to);
            // Kafka gives -1 for a time after the last message.
            spans.add(new Span(partition, from < 0 ? to : from, to));
        });
        return spans;
    }

    private Map<TopicPartition, Long> offsets(List<TopicPartition> partitions, OffsetSpec place) {
        return answer(admin.listOffsets(partitions.stream().collect(Collectors.toMap(each -> each, _ -> place)))
                        .all())
                .entrySet()
                .stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, found -> found.getValue().offset()));
    }

    private static <T> T answer(KafkaFuture<T> call) {
        try {
            return call.get(WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw Refusal.unavailable("Kafka does not answer: " + NestedExceptionUtils.getMostSpecificCause(e));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Refusal.unavailable("The service is stopping.");
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
