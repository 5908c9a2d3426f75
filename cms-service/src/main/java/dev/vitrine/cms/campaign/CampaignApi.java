package dev.vitrine.cms.campaign;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Listing;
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
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/campaigns")
@Tag(name = "Campaigns")
class CampaignApi {
    private static final int MAX_ORDER_BYTES = 1 << 20;

    private final Campaigns campaigns;

    CampaignApi(Campaigns campaigns) {
        this.campaigns = campaigns;
    }

    @PostMapping
    @Needs(Permission.RELEASE)
    @Operation(
            summary = "Freeze some pages' drafts, and release them together now or at a time",
            description = "With `dryRun=true` it only checks the order, and gives its warnings.",
            requestBody = @RequestBody(content = @Content(schema = @Schema(implementation = CampaignOrder.class))))
    Object scheduleCampaign(
            @RequestParam(defaultValue = "false") boolean dryRun, HttpServletRequest request, Principal caller)
            throws IOException {
        CampaignOrder order = Body.read(request, MAX_ORDER_BYTES).json(CampaignOrder.class);
        return dryRun ? campaigns.check(order) : campaigns.schedule(order, caller.getName());
    }

    @GetMapping
    @Operation(summary = "List campaigns, newest first")
    Listing<Campaign> listCampaigns(@RequestParam @Nullable String after, @RequestParam @Nullable Integer limit) {
        return campaigns.list(after == null ? null : Version.parse(after), limit);
    }

    @GetMapping("/{id}")
    @Operation(summary = "See a campaign, its pages and its warnings")
    Campaigns.Details readCampaign(@PathVariable String id) {
        return campaigns.get(Version.parse(id));
    }

    @PostMapping("/{id}/start")
    @Needs(Permission.RELEASE)
    @Operation(summary = "Start a campaign now")
    Campaigns.Details startCampaign(@PathVariable String id, Principal caller) {
        return campaigns.startNow(Version.parse(id), caller.getName());
    }

    @PostMapping("/{id}/end")
    @Needs(Permission.RELEASE)
    @Operation(summary = "End a campaign now, and restore the pages that still show it")
    Campaigns.Details endCampaign(@PathVariable String id, Principal caller) {
        return campaigns.endNow(Version.parse(id), caller.getName());
    }

    @DeleteMapping("/{id}")
    @Needs(Permission.RELEASE)
    @Operation(summary = "Cancel a campaign's start, or if it is running, its end")
    Campaigns.Details cancelCampaign(@PathVariable String id) {
        return campaigns.cancel(Version.parse(id));
    }
}
