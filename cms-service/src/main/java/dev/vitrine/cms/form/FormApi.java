package dev.vitrine.cms.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.model.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/forms/{*name}")
@Tag(name = "Forms")
class FormApi {
    private final Forms forms;

    FormApi(Forms forms) {
        this.forms = forms;
    }

    @PutMapping
    @Needs(Permission.TEMPLATES)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Save a template's form, a JSON Schema",
            description = "422 with `pointer`, or with `line` and `column`, if the editor cannot draw it.",
            requestBody = @RequestBody(content = @Content(schema = @Schema(type = "object"))))
    void saveForm(@PathVariable String name, HttpServletRequest request) throws IOException {
        forms.save(
                template(name),
                Body.read(request, Forms.MAX_BYTES, Forms::tooLarge).text());
    }

    @GetMapping
    @Operation(summary = "Read a template's form as it was saved")
    ResponseEntity<byte[]> form(@PathVariable String name) {
        String source = forms.source(template(name))
                .orElseThrow(() -> Refusal.notFound("Template " + template(name) + " has no form."));
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(source.getBytes(UTF_8));
    }

    @DeleteMapping
    @Needs(Permission.TEMPLATES)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a template's form. No page's data changes")
    void removeForm(@PathVariable String name) {
        forms.remove(template(name));
    }

    private static String template(String path) {
        return path.replaceFirst("^/", "");
    }
}
