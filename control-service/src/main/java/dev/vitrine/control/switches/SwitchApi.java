package dev.vitrine.control.switches;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.control.fleet.Applied;
import dev.vitrine.control.fleet.Changes;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.control.rules.Signature;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.rules.Expiry;
import dev.vitrine.model.rules.Switch;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/switches")
@Tag(name = "Switches")
class SwitchApi {
    record SwitchOrder(
            @Nullable Object value,
            @Nullable String site,
            @Nullable String expiresIn,
            @Nullable String reason) {}

    record ResetOrder(@Nullable String site, @Nullable String reason) {}

    private static final int MAX_SITE = 100;

    private final Switches switches;
    private final Changes changes;
    private final Clock clock;

    SwitchApi(Switches switches, Changes changes, Clock clock) {
        this.switches = switches;
        this.changes = changes;
        this.clock = clock;
    }

    @GetMapping
    @Operation(summary = "List every switch with its type, default and present value, and the flags that are set")
    List<Switches.SwitchState> all() {
        return switches.all();
    }

    @Needs(Permission.OPERATE)
    @PutMapping("/{name}")
    @Operation(
            summary = "Set a switch or a flag, on all nodes or on one site's",
            description = "`expiresIn` is a time such as `30s`, `10m`, `2h` or `1d`.")
    Applied set(
            @PathVariable String name,
            @RequestBody SwitchOrder order,
            @RequestParam @Nullable String site,
            @RequestParam @Nullable String expiresIn,
            @RequestParam @Nullable String reason,
            Principal caller) {
        Object value = Switch.check(name, order.value());
        String span = either("expiresIn", order.expiresIn(), expiresIn);
        Instant expiry = span == null ? null : Expiry.after(Instant.ofEpochMilli(clock.millis()), span);
        var setting = new Rule.Setting(name, value, site(order.site(), site), expiry);
        Signature signature = Signature.of(caller, order.reason(), reason);
        return changes.make(edits -> switches.set(edits, setting, signature));
    }

    @Needs(Permission.OPERATE)
    @DeleteMapping("/{name}")
    @Operation(summary = "Return a switch to its default, or a site to the value for all")
    Applied reset(
            @PathVariable String name,
            @RequestBody(required = false) @Nullable ResetOrder body,
            @RequestParam @Nullable String site,
            @RequestParam @Nullable String reason,
            Principal caller) {
        var _ = Switch.typeOf(name);
        ResetOrder order = body == null ? new ResetOrder(null, null) : body;
        String where = site(order.site(), site);
        Signature signature = Signature.of(caller, order.reason(), reason);
        return changes.make(edits -> switches.reset(edits, name, where, signature));
    }

    private static @Nullable String site(@Nullable String inBody, @Nullable String inQuery) {
        String site = either("site", inBody, inQuery);
        if (site != null && (site.isBlank() || site.length() > MAX_SITE)) {
            throw Refusal.invalid("A site's name is 1 to " + MAX_SITE + " characters. Leave it out to mean all nodes.");
        }
        return site;
    }

    private static @Nullable String either(String name, @Nullable String inBody, @Nullable String inQuery) {
        if (inBody != null && inQuery != null && !inBody.equals(inQuery)) {
            throw Refusal.invalid("The body and the query disagree on " + name + ".");
        }
        return inBody == null ? inQuery : inBody;
    }
}
