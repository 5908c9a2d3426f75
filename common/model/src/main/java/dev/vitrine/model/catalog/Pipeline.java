package dev.vitrine.model.catalog;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** What the CMS asks of the heterogeneous worker, for the pipeline's API and screen. Any copy answers for all. */
@HttpExchange("/internal/pipeline")
public interface Pipeline {
    @GetExchange
    Status status();

    /** Queues a message, or an array of them. It returns once Kafka has them. */
    @PostExchange(url = "/changes", contentType = "application/octet-stream")
    Accepted changes(@RequestParam String lane, @RequestBody byte[] body);

    /** With no lane, all of them. */
    @PostExchange("/paused")
    void setPaused(@RequestParam(required = false) @Nullable String lane, @RequestParam boolean paused);

    @PostExchange("/refresh")
    Job refresh(@RequestParam(required = false) @Nullable String kind);

    @PostExchange("/rebuild")
    Job rebuild(@RequestParam(required = false) @Nullable String kind);

    @PostExchange("/replay")
    Job replay(@RequestParam long sinceMillis);

    @PostExchange("/cancel")
    void cancel(@RequestParam String job);

    /** The latest hundred, newest first. */
    @GetExchange("/failures")
    List<Failure> failures();

    @PostExchange("/failures/replay")
    Job replayFailures();

    @PostExchange("/failures/discard")
    void discardFailures();

    /** Ends a hold, and replays what it set aside. */
    @PostExchange("/deletions")
    Job decideDeletions(@RequestParam String source, @RequestParam boolean allow);

    @GetExchange("/trail")
    Trail trail(@RequestParam String kind, @RequestParam String id);

    /** {@code later} counts the changes that wait for a source which is down or behind. */
    record Status(
            List<LaneState> lanes,
            long later,
            long failed,
            List<Job> jobs,
            List<SourceState> sources,
            List<Hold> holds) {}

    /** How many messages wait for each worker. */
    record LaneState(Lane lane, boolean paused, long changes, long atoms) {}

    record Job(
            String name,
            Instant startedAt,
            long queued,
            @Nullable Instant finishedAt,
            @Nullable String problem) {}

    /** As the copy that answers sees it. */
    record SourceState(String name, boolean up, @Nullable String lastFailure) {}

    /** A source whose deletions wait for a person. */
    record Hold(String source, Instant since, List<String> examples) {}

    record Accepted(int accepted) {}

    record Failure(Instant at, String topic, String message, String cause) {}

    /** Messages are newest first. {@code groups} are the member sets that the record is in. */
    record Trail(String kind, String id, List<Message> messages, List<Copy> atoms, Copy views, List<String> groups) {}

    record Message(
            Instant at,
            String topic,
            @Nullable String dimension,
            boolean handled,
            @Nullable String cause) {}

    /** {@code state} is {@code present}, {@code gone} or {@code unknown}. */
    record Copy(
            String name,
            String from,
            String state,
            @Nullable Instant writtenAt,
            @Nullable Instant changedAt) {}
}
