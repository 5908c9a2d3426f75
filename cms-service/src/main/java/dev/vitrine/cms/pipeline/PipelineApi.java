package dev.vitrine.cms.pipeline;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.model.catalog.RecordId;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/pipeline")
final class PipelineApi {
    private static final int MAX_MESSAGES_BYTES = 1 << 20;

    private final Worker worker;

    PipelineApi(Worker worker) {
        this.worker = worker;
    }

    @GetMapping
    Pipeline.Status status() {
        return worker.ask(Pipeline::status);
    }

    /** The webhook, for whoever may change the catalogue. It carries no data, so it stays out of the audit log. */
    @PostMapping("/changes")
    @Needs(Permission.VIEW)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Pipeline.Accepted changes(@RequestParam(defaultValue = "normal") String lane, HttpServletRequest request)
            throws IOException {
        Permission.CATALOG.demand();
        byte[] body = Body.read(
                        request,
                        MAX_MESSAGES_BYTES,
                        () -> Refusal.tooLarge("One call may carry at most 1 MB of messages."))
                .bytes();
        if (body.length == 0) throw Refusal.invalid("Send a change message, or an array of them, as application/json.");
        return worker.ask(pipeline -> pipeline.changes(lane, body));
    }

    @PostMapping("/pause")
    @Needs(Permission.OPERATE)
    void pause(@RequestParam(required = false) @Nullable String lane) {
        worker.tell(pipeline -> pipeline.setPaused(lane, true));
    }

    @PostMapping("/resume")
    @Needs(Permission.OPERATE)
    void resume(@RequestParam(required = false) @Nullable String lane) {
        worker.tell(pipeline -> pipeline.setPaused(lane, false));
    }

    @PostMapping(path = "/refresh", params = "!id")
    @Needs(Permission.OPERATE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Pipeline.Job refresh(@RequestParam(required = false) @Nullable String kind) {
        return worker.ask(pipeline -> pipeline.refresh(kind));
    }

    @PostMapping(path = "/refresh", params = "id")
    @Needs(Permission.OPERATE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Pipeline.Accepted refreshOne(@RequestParam(defaultValue = "product") String kind, @RequestParam String id) {
        return worker.refresh(new RecordId(kind, id));
    }

    @PostMapping("/rebuild")
    @Needs(Permission.OPERATE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Pipeline.Job rebuild(@RequestParam(required = false) @Nullable String kind) {
        return worker.ask(pipeline -> pipeline.rebuild(kind));
    }

    @PostMapping("/replay")
    @Needs(Permission.OPERATE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Pipeline.Job replay(@RequestParam Instant since) {
        return worker.ask(pipeline -> pipeline.replay(since.toEpochMilli()));
    }

    @DeleteMapping("/jobs/{name}")
    @Needs(Permission.OPERATE)
    void cancel(@PathVariable String name) {
        worker.tell(pipeline -> pipeline.cancel(name));
    }

    @GetMapping("/failures")
    List<Pipeline.Failure> failures() {
        return worker.ask(Pipeline::failures);
    }

    @PostMapping("/failures/replay")
    @Needs(Permission.OPERATE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Pipeline.Job replayFailures() {
        return worker.ask(Pipeline::replayFailures);
    }

    @DeleteMapping("/failures")
    @Needs(Permission.OPERATE)
    void discardFailures() {
        worker.tell(Pipeline::discardFailures);
    }

    @PostMapping("/deletions")
    @Needs(Permission.OPERATE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Pipeline.Job decideDeletions(@RequestParam String source, @RequestParam boolean allow) {
        return worker.ask(pipeline -> pipeline.decideDeletions(source, allow));
    }

    @GetMapping("/trail")
    Pipeline.Trail trail(@RequestParam(defaultValue = "product") String kind, @RequestParam String id) {
        return worker.ask(pipeline -> pipeline.trail(kind, id));
    }
}
