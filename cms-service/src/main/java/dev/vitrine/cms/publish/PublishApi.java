package dev.vitrine.cms.publish;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.page.Precondition;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/pages")
@Tag(name = "Publishing")
class PublishApi {
    private static final int MAX_ORDER_BYTES = 16 << 10;

    private final Publisher publisher;
    private final Pages pages;
    private final History history;
    private final Previews previews;

    PublishApi(Publisher publisher, Pages pages, History history, Previews previews) {
        this.publisher = publisher;
        this.pages = pages;
        this.history = history;
        this.previews = previews;
    }

    @Needs(Permission.EDIT)
    @PostMapping(path = "/publish", consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(
            summary = "Publish a page's draft to a channel, or promote a snapshot",
            description = "Without `from` it freezes the draft, which `If-Match` can name. 422 if the template does not"
                    + " compile, or if every trial render fails.",
            requestBody = @RequestBody(content = @Content(schema = @Schema(implementation = Order.class))))
    Receipt publish(
            @RequestParam String url,
            @RequestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
            HttpServletRequest request,
            Principal caller)
            throws IOException {
        Order order = Body.read(request, MAX_ORDER_BYTES).json(Order.class);
        return publisher.publish(PageUrl.parse(url), order, new Precondition(ifMatch, null), caller.getName());
    }

    @Needs(Permission.EDIT)
    @DeleteMapping
    @Operation(
            summary = "Take a page offline, or withdraw its predeploy or gray version",
            description = "Its draft and history stay.")
    Publisher.Withdrawn withdraw(
            @RequestParam String url,
            @RequestParam(defaultValue = "release") String channel,
            @RequestParam @Nullable String note,
            Principal caller) {
        return publisher.withdraw(PageUrl.parse(url), Channel.parse(channel), new Signature(caller.getName(), note));
    }

    @GetMapping("/versions")
    @Operation(summary = "List a page's releases, newest first")
    List<Release> versions(
            @RequestParam String url, @RequestParam @Nullable String after, @RequestParam @Nullable Integer limit) {
        return history.releases(PageUrl.parse(url), after == null ? null : Version.parse(after), limit);
    }

    @GetMapping("/history")
    @Operation(summary = "List every change to a page's channels, newest first")
    Listing<PageEvent> history(
            @RequestParam String url, @RequestParam @Nullable String after, @RequestParam @Nullable Integer limit) {
        return history.events(PageUrl.parse(url), after == null ? null : Version.parse(after), limit);
    }

    @GetMapping("/snapshot")
    @Operation(summary = "Read the data, templates and asset URLs of a release, of `predeploy` or of `gray`")
    Snapshot snapshot(@RequestParam String url, @RequestParam String version) {
        Page page = pages.get(PageUrl.parse(url));
        return history.snapshot(page, version)
                .orElseThrow(() -> Refusal.notFound(page.url() + " has no version " + version + "."));
    }

    @Needs(Permission.VIEW)
    @PostMapping("/preview-link")
    @Operation(
            summary = "Get a signed, expiring link to a page's predeploy version",
            description = "For a pattern, `id` names the record to show.")
    Previews.Preview previewLink(@RequestParam String url, @RequestParam @Nullable String id) {
        return previews.link(PageUrl.parse(url), id);
    }
}
