package dev.vitrine.control.gray;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.control.fleet.Applied;
import dev.vitrine.control.fleet.Changes;
import dev.vitrine.control.rules.Signature;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Gray")
class GrayApi {
    private final Grays grays;
    private final Guard guard;
    private final Changes changes;

    GrayApi(Grays grays, Guard guard, Changes changes) {
        this.grays = grays;
        this.guard = guard;
        this.changes = changes;
    }

    @GetMapping("/api/grays")
    @Operation(summary = "List the grays, each with its state and its views")
    List<Guard.GrayState> all() {
        return guard.states();
    }

    @GetMapping("/api/gray")
    @Operation(summary = "Read one gray's state and views")
    Guard.GrayState one(@RequestParam String url) {
        PageUrl page = PageUrl.parse(url);
        return guard.states().stream()
                .filter(state -> state.rule().rule().url().equals(page))
                .findAny()
                .orElseThrow(() -> Refusal.notFound(page + " has no gray rule."));
    }

    @Needs(Permission.STEER)
    @PutMapping("/api/gray")
    @Operation(
            summary = "Give a page's gray snapshot a share of its visitors, or roll it out in steps",
            description = "Unless `guard` is false, it is aborted if it fails to render more often than the release.")
    Applied set(
            @RequestParam String url,
            @RequestBody GrayOrder order,
            @RequestParam @Nullable String reason,
            Principal caller) {
        PageUrl page = PageUrl.parse(url);
        Signature signature = Signature.of(caller, order.reason(), reason);
        return changes.make(edits -> grays.set(edits, page, order, signature));
    }

    @Needs(Permission.STEER)
    @DeleteMapping("/api/gray")
    @Operation(summary = "Give every visitor the release again")
    Applied remove(
            @RequestParam String url,
            @RequestParam @Nullable String reason,
            @RequestBody(required = false) Signature.@Nullable Reason body,
            Principal caller) {
        PageUrl page = PageUrl.parse(url);
        Signature signature = Signature.of(caller, reason, body);
        return changes.make(edits -> grays.remove(edits, page, signature));
    }
}
