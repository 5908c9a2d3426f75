package dev.vitrine.cms.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Limits;
import dev.vitrine.cms.Listing;
import dev.vitrine.model.Refusal;
import dev.vitrine.templating.TemplateLimits;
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
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Templates")
class TemplateApi {
    /** Not HTML, so that a browser never runs a template's scripts as the CMS. */
    private static final MediaType TEXT = new MediaType(MediaType.TEXT_PLAIN, UTF_8);

    /** An escape makes up to three bytes of JSON for each byte of UTF-8. */
    private static final int ESCAPING = 3;

    record Rendering(@Nullable String source, @Nullable Map<String, @Nullable Object> model) {}

    private final Templates templates;
    private final DataSize maxSource;
    private final DataSize maxModel;

    TemplateApi(Templates templates, TemplateLimits templateLimits, Limits limits) {
        this.templates = templates;
        this.maxSource = DataSize.ofBytes(templateLimits.sourceBytes());
        this.maxModel = limits.pageData();
    }

    @Needs(Permission.TEMPLATES)
    @PutMapping("/templates/{*name}")
    @Operation(
            summary = "Save a template",
            description = "422 with `line` and `column` if it does not compile. No published page changes.",
            requestBody = @RequestBody(content = @Content(mediaType = "text/html", schema = @Schema(type = "string"))))
    Revision saveTemplate(@PathVariable String name, HttpServletRequest request, Principal caller) throws IOException {
        Body body = Body.read(request, maxSource.toBytes(), () -> Limits.exceeded("A template", maxSource, "template"));
        return templates.save(name.replaceFirst("^/", ""), body.text(), caller.getName());
    }

    @GetMapping("/templates/{*name}")
    @Operation(summary = "Read a template's source, or an earlier revision's")
    ResponseEntity<String> source(@PathVariable String name, @RequestParam @Nullable Integer revision) {
        return ResponseEntity.ok().contentType(TEXT).body(templates.source(name.replaceFirst("^/", ""), revision));
    }

    @GetMapping("/templates")
    @Operation(summary = "List the templates, by name")
    Listing<Revision> listTemplates(
            @RequestParam(defaultValue = "") String after, @RequestParam @Nullable Integer limit) {
        return templates.list(after, limit);
    }

    @GetMapping("/template-revisions/{*name}")
    @Operation(summary = "List a template's revisions, newest first")
    Listing<Revision> revisions(
            @PathVariable String name, @RequestParam @Nullable Integer after, @RequestParam @Nullable Integer limit) {
        return templates.revisions(name.replaceFirst("^/", ""), after, limit);
    }

    @Needs(Permission.VIEW)
    @PostMapping("/render")
    @Operation(
            summary = "Render a source without saving it",
            description = "The keys of `model` are the variables. The answer is the HTML, as plain text.",
            requestBody = @RequestBody(content = @Content(schema = @Schema(implementation = Rendering.class))))
    ResponseEntity<String> render(HttpServletRequest request) throws IOException {
        long limit = ESCAPING * (maxSource.toBytes() + maxModel.toBytes());
        Rendering rendering = Body.read(
                        request,
                        limit,
                        () -> Refusal.tooLarge("A source and its model can be at most " + limit + " bytes of JSON."))
                .json(Rendering.class);
        if (rendering.source() == null) throw Refusal.invalid("The body needs \"source\", the template.");
        return ResponseEntity.ok()
                .contentType(TEXT)
                .body(templates.render(rendering.source(), requireNonNullElse(rendering.model(), Map.of())));
    }
}
