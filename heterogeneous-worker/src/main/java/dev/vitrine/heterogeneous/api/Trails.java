package dev.vitrine.heterogeneous.api;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.heterogeneous.source.Sources;
import dev.vitrine.lanes.ChangeJson;
import dev.vitrine.lanes.Failed;
import dev.vitrine.lanes.Queues;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Follows one record from its messages to its views. */
@Component
class Trails {
    /** How far back each partition is searched. */
    private static final int SEARCHED = 2000;

    private static final int SHOWN = 20;

    private final Schema schema;
    private final Store store;
    private final Queues queues;

    Trails(Schema schema, Store store, Queues queues) {
        this.schema = schema;
        this.store = store;
        this.queues = queues;
    }

    Pipeline.Trail of(RecordId id) {
        Kind kind = schema.kind(id.kind());
        Stored atoms = store.read(new Key.Atoms(id)).join();
        Stored views = store.read(new Key.Views(id)).join();
        return new Pipeline.Trail(
                id.kind(),
                id.id(),
                messages(id),
                kind.dimensions().stream()
                        .map(dimension ->
                                copy(dimension, Sources.nameOf(kind.fetchOf(dimension)), atoms.stamp(dimension)))
                        .toList(),
                copy("views", "atoms", views.stamp()),
                views.values().get(Kind.GROUPS) instanceof byte[] groups
                        ? List.of(Json.read(groups, String[].class))
                        : List.of());
    }

    private static Pipeline.Copy copy(String name, String from, @Nullable Stamp stamp) {
        if (stamp == null) return new Pipeline.Copy(name, from, "unknown", null, null);
        return new Pipeline.Copy(
                name,
                from,
                stamp.isTombstone() ? "gone" : "present",
                Instant.ofEpochMilli(stamp.version() / 1000),
                Instant.ofEpochMilli(stamp.changedAt()));
    }

    private List<Pipeline.Message> messages(RecordId id) {
        List<String> topics = Stream.concat(
                        Stream.of(Topic.values())
                                .flatMap(topic -> Stream.of(Lane.values()).map(topic::in)),
                        Stream.of(Topic.FAILURES))
                .toList();
        Map<TopicPartition, Long> handled = new HashMap<>();
        topics.forEach(topic -> queues.waiting(topic).forEach(span -> handled.put(span.partition(), span.from())));
        List<Queues.Span> recent = topics.stream()
                .flatMap(topic -> queues.since(topic, Instant.EPOCH).stream())
                .toList();
        List<Pipeline.Message> found = new ArrayList<>();
        queues.read(
                Queues.last(SEARCHED, recent),
                batch -> batch.forEach(message -> ChangeJson.tryParse(message.value())
                        .filter(change -> change.record().equals(id))
                        .ifPresent(change -> found.add(new Pipeline.Message(
                                Instant.ofEpochMilli(message.timestamp()),
                                message.topic(),
                                change.dimension(),
                                message.offset()
                                        < handled.getOrDefault(
                                                new TopicPartition(message.topic(), message.partition()), 0L),
                                message.topic().equals(Topic.FAILURES)
                                        ? Failed.read(message).cause()
                                        : null)))));
        return found.stream()
                .sorted(Comparator.comparing(Pipeline.Message::at).reversed())
                .limit(SHOWN)
                .toList();
    }
}
