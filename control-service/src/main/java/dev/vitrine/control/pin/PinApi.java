package dev.vitrine.control.pin;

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
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/pins")
@Tag(name = "Pins")
class PinApi {
    record PinOrder(@Nullable String version, @Nullable String reason) {}

    private final Pins pins;
    private final Changes changes;

    PinApi(Pins pins, Changes changes) {
        this.pins = pins;
        this.changes = changes;
    }

    @Needs(Permission.STEER)
    @PutMapping
    @Operation(
            summary = "Hold a page at one of its releases",
            description = "`version` is a release's, or `previous`. Asking for `previous` twice goes back once.")
    Applied pin(
            @RequestParam String url,
            @RequestBody PinOrder order,
            @RequestParam @Nullable String reason,
            Principal caller) {
        if (!(order.version() instanceof String version)) {
            throw Refusal.invalid("The body needs \"version\": a release's version, or previous.");
        }
        PageUrl page = PageUrl.parse(url);
        Signature signature = Signature.of(caller, order.reason(), reason);
        return changes.make(edits -> pins.pin(edits, page, version, signature));
    }

    @Needs(Permission.STEER)
    @DeleteMapping
    @Operation(summary = "Return a page to its live release")
    Applied unpin(
            @RequestParam String url,
            @RequestParam @Nullable String reason,
            @RequestBody(required = false) Signature.@Nullable Reason body,
            Principal caller) {
        PageUrl page = PageUrl.parse(url);
        Signature signature = Signature.of(caller, reason, body);
        return changes.make(edits -> pins.unpin(edits, page, signature));
    }
}
