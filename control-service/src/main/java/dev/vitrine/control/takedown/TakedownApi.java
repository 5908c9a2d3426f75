package dev.vitrine.control.takedown;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.control.fleet.Applied;
import dev.vitrine.control.fleet.Changes;
import dev.vitrine.control.pages.Pages;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.control.rules.Signature;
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
@RequestMapping("/api/takedowns")
@Tag(name = "Takedowns")
class TakedownApi {
    private final Changes changes;

    private final Pages pages;

    TakedownApi(Changes changes, Pages pages) {
        this.pages = pages;
        this.changes = changes;
    }

    @Needs(Permission.OPERATE)
    @PutMapping
    @Operation(
            summary = "Answer 410 for a URL or a product, above every other rule",
            description = "It is accepted whether or not the thing exists.")
    Applied takeDown(
            @RequestParam @Nullable String url,
            @RequestParam @Nullable String product,
            @RequestParam @Nullable String reason,
            @RequestBody(required = false) Signature.@Nullable Reason body,
            Principal caller) {
        Rule.Takedown takedown = Rule.Takedown.of(url, product);
        Signature signature = Signature.of(caller, reason, body);
        return changes.make(edits -> {
            edits.set(takedown, signature);
            boolean unknown = takedown.url() instanceof PageUrl named && !pages.knows(named);
            return name(takedown) + " is taken down."
                    + (unknown ? " No page has this URL now: check its spelling." : "");
        });
    }

    @Needs(Permission.OPERATE)
    @DeleteMapping
    @Operation(summary = "Lift a takedown")
    Applied lift(
            @RequestParam @Nullable String url,
            @RequestParam @Nullable String product,
            @RequestParam @Nullable String reason,
            @RequestBody(required = false) Signature.@Nullable Reason body,
            Principal caller) {
        Rule.Takedown takedown = Rule.Takedown.of(url, product);
        Signature signature = Signature.of(caller, reason, body);
        return changes.make(edits -> name(takedown)
                + (edits.remove(takedown.target(), signature) ? " is no longer taken down." : " had no takedown."));
    }

    private static String name(Rule.Takedown takedown) {
        return takedown.url() == null ? "The product " + takedown.product() : String.valueOf(takedown.url());
    }
}
