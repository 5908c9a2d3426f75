package dev.vitrine.cms.page;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Limits;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/pages")
@Tag(name = "Pages")
class PageApi {
    /** The limit is on the data as it is stored. As it is sent, it may be indented and escaped. */
    private static final int FORMATTING = 4;

    /** A draft that was read can be sent back whole. */
    @JsonIgnoreProperties({"url", "tag", "savedBy", "savedAt"})
    record Edit(@Nullable String template, @Nullable Map<String, @Nullable Object> data) {}

    private final Pages pages;
    private final Drafts drafts;
    private final Limits limits;

    PageApi(Pages pages, Drafts drafts, Limits limits) {
        this.pages = pages;
        this.drafts = drafts;
        this.limits = limits;
    }

    @Needs(Permission.EDIT)
    @PutMapping
    @Operation(
            summary = "Save a page's draft",
            description = "412 if `If-Match` is not the draft's ETag, or if `If-None-Match: *` finds a draft.",
            requestBody = @RequestBody(content = @Content(schema = @Schema(implementation = Edit.class))))
    ResponseEntity<Draft> saveDraft(
            @RequestParam String url,
            @RequestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
            @RequestHeader(HttpHeaders.IF_NONE_MATCH) @Nullable String ifNoneMatch,
            HttpServletRequest request,
            Principal caller)
            throws IOException {
        PageUrl page = PageUrl.parse(url);
        Edit edit = Body.read(request, FORMATTING * limits.pageData().toBytes(), drafts::tooLarge)
                .json(Edit.class);
        if (edit.template() == null) throw Refusal.invalid("The body needs \"template\", a template's name.");
        var expected = new Precondition(ifMatch, ifNoneMatch);
        return tagged(drafts.save(
                page, edit.template(), requireNonNullElse(edit.data(), Map.of()), expected, caller.getName()));
    }

    @GetMapping
    @Operation(summary = "Read a page's draft, with its ETag; or without `url`, list the pages")
    ResponseEntity<?> draftOrList(
            @RequestParam @Nullable String url,
            @RequestParam(defaultValue = "") String after,
            @RequestParam @Nullable Integer limit) {
        return url == null ? ResponseEntity.ok(pages.list(after, limit)) : tagged(drafts.get(PageUrl.parse(url)));
    }

    @GetMapping("/status")
    @Operation(summary = "See what a page's channels hold")
    PageStatus status(@RequestParam String url) {
        return pages.status(PageUrl.parse(url));
    }

    private static ResponseEntity<Draft> tagged(Draft draft) {
        return ResponseEntity.ok().eTag(draft.tag()).body(draft);
    }
}
