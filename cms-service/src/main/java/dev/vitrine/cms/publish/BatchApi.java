package dev.vitrine.cms.publish;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Listing;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.Version;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Dry runs and batches")
class BatchApi {
    record BatchOrder(
            String template, @Nullable String tag, @Nullable String note) {
        BatchOrder {
            if (template == null) throw Refusal.invalid("The body needs \"template\", a template's name.");
        }
    }

    private final DryRuns dryRuns;
    private final Batches batches;

    BatchApi(DryRuns dryRuns, Batches batches) {
        this.dryRuns = dryRuns;
        this.batches = batches;
    }

    @GetMapping("/api/dry-run")
    @Operation(summary = "Render every live page that uses a template, old against new")
    DryRun dryRun(@RequestParam String template) {
        return dryRuns.run(template);
    }

    @PostMapping("/api/batches")
    @Needs(Permission.EDIT)
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary = "Begin to predeploy every live page that uses a template, from its live data",
            description = "409 if `tag`, from a dry run, no longer names the templates and assets.",
            requestBody = @RequestBody(content = @Content(schema = @Schema(implementation = BatchOrder.class))))
    Batch startBatch(HttpServletRequest request, Principal caller) throws IOException {
        BatchOrder order = Body.read(request, 16 << 10).json(BatchOrder.class);
        return batches.start(order.template(), order.tag(), new Signature(caller.getName(), order.note()));
    }

    @GetMapping("/api/batches")
    @Operation(summary = "List a template's last batches")
    Listing<Batch> listBatches(@RequestParam String template) {
        return new Listing<>(batches.recent(template), null);
    }

    @GetMapping("/api/batches/{id}")
    @Operation(summary = "See a batch's progress")
    Batch readBatch(@PathVariable String id) {
        return batches.get(Version.parse(id));
    }

    @GetMapping("/api/batches/{id}/pages")
    @Operation(summary = "List what became of each of a batch's pages")
    Listing<Batch.Member> batchPages(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String after,
            @RequestParam @Nullable Integer limit) {
        return batches.members(Version.parse(id), after, limit);
    }

    @PostMapping("/api/batches/{id}/release")
    @Needs(Permission.RELEASE)
    @Operation(summary = "Release a predeployed batch, as one release")
    Batch releaseBatch(@PathVariable String id, Principal caller) {
        return batches.release(Version.parse(id), caller.getName());
    }

    @DeleteMapping("/api/batches/{id}")
    @Needs(Permission.EDIT)
    @Operation(summary = "Stop a batch, and withdraw what it has predeployed")
    Batch discardBatch(@PathVariable String id, Principal caller) {
        return batches.discard(Version.parse(id), caller.getName());
    }
}
