package dev.vitrine.cms.site;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.publish.Signature;
import dev.vitrine.model.page.Site;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/sites")
@Tag(name = "Sites")
class SiteApi {
    private static final Pattern REVISION_TAG = Pattern.compile("(?:W/)?\"([0-9]{1,9})\"");

    private final Sites sites;

    SiteApi(Sites sites) {
        this.sites = sites;
    }

    @GetMapping
    @Operation(summary = "List the sites")
    Listing<SiteRevision> listSites() {
        return new Listing<>(sites.list(), null);
    }

    @GetMapping("/{name}")
    @Operation(summary = "Read a site as it is, or as it was at a revision. The ETag is the revision")
    ResponseEntity<Site> readSite(@PathVariable String name, @RequestParam @Nullable Integer revision) {
        SiteRevision found = revision == null ? sites.get(name) : sites.get(name, revision);
        return ResponseEntity.ok().eTag(String.valueOf(found.revision())).body(found.site());
    }

    @Needs(Permission.RELEASE)
    @PutMapping("/{name}")
    @Operation(
            summary = "Save a site, which changes all its pages at once",
            description = "412 if `If-Match` is not the site's ETag.",
            requestBody = @RequestBody(content = @Content(schema = @Schema(implementation = Site.class))))
    ResponseEntity<Sites.Saved> saveSite(
            @PathVariable String name,
            @RequestParam @Nullable String note,
            @RequestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
            HttpServletRequest request,
            Principal caller)
            throws IOException {
        Site site = Body.read(request, 4L * Sites.MAX_BYTES).json(Site.class);
        Sites.Saved saved = sites.save(name, site, base(ifMatch), new Signature(caller.getName(), note));
        return ResponseEntity.ok().eTag(String.valueOf(saved.revision())).body(saved);
    }

    @Needs(Permission.RELEASE)
    @DeleteMapping("/{name}")
    @Operation(summary = "Delete a site. Its pages and its history stay")
    Sites.Saved deleteSite(@PathVariable String name) {
        return sites.delete(name);
    }

    @GetMapping("/{name}/history")
    @Operation(summary = "List a site's revisions, newest first")
    Listing<SiteRevision> siteHistory(
            @PathVariable String name, @RequestParam @Nullable Integer after, @RequestParam @Nullable Integer limit) {
        return sites.history(name, after, limit);
    }

    /** A tag that is no revision matches none. */
    private static @Nullable Integer base(@Nullable String ifMatch) {
        if (ifMatch == null) return null;
        Matcher tag = REVISION_TAG.matcher(ifMatch);
        return tag.matches() ? Integer.parseInt(tag.group(1)) : -1;
    }
}
