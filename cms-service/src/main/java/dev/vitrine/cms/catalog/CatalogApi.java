package dev.vitrine.cms.catalog;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.util.RawValue;

/** An id is any text, and not every text can stand in a path: each call on one record also takes it as {@code ?id=}. */
@Tag(name = "Catalogue")
@RestController
@RequestMapping("/api/catalog/{kind}")
final class CatalogApi {
    private static final int MAX_PAGE = 100;

    private final Catalog catalog;
    private final CatalogLimits limits;

    record Accepted(long accepted) {}

    /** {@code next} is what to send as {@code after} for the next page, or null on the last. */
    record RecordPage(List<Object> items, @Nullable String next) {}

    CatalogApi(Catalog catalog, CatalogLimits limits) {
        this.catalog = catalog;
        this.limits = limits;
    }

    @Operation(
            summary = "Replace records, one for each line",
            requestBody = @RequestBody(content = @Content(mediaType = "application/x-ndjson")))
    @Needs(Permission.CATALOG)
    @PutMapping(consumes = "!multipart/*")
    Accepted replace(@PathVariable String kind, HttpServletRequest request) throws IOException {
        return new Accepted(catalog.replace(kind, Upload.of(request, limits.maxFile())));
    }

    @Operation(summary = "List records in the order of their ids, or search them by title, name, id or SKU")
    @GetMapping
    RecordPage list(
            @PathVariable String kind,
            @RequestParam(defaultValue = "") String q,
            @RequestParam(defaultValue = "") String after,
            @RequestParam(defaultValue = "" + MAX_PAGE) int limit) {
        if (limit < 1 || limit > MAX_PAGE) throw Refusal.invalid("The limit must be 1 to " + MAX_PAGE + ".");
        Catalog.Found found = catalog.search(kind, q, after, limit);
        return new RecordPage(
                found.records().stream().<Object>map(RawValue::new).toList(), found.next());
    }

    @Operation(summary = "Read a record")
    @GetMapping("/{id}")
    Object read(@PathVariable String kind, @PathVariable String id) {
        var record = new RecordId(kind, id);
        return new RawValue(catalog.find(record).orElseThrow(() -> Catalog.noSuch(record)));
    }

    @Operation(
            summary = "Change some of a record's fields",
            requestBody = @RequestBody(content = @Content(mediaType = "application/merge-patch+json")))
    @Needs(Permission.CATALOG)
    @PatchMapping(path = "/{id}", consumes = "!multipart/*")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void patch(@PathVariable String kind, @PathVariable String id, HttpServletRequest request) throws IOException {
        byte[] patch = Upload.of(request, limits.maxRecord()).readAllBytes();
        catalog.patch(new RecordId(kind, id), JsonLines.decode(patch));
    }

    @Operation(summary = "Delete a record")
    @Needs(Permission.CATALOG)
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String kind, @PathVariable String id) {
        catalog.delete(new RecordId(kind, id));
    }

    @Hidden
    @GetMapping(params = "id")
    Object readByQuery(@PathVariable String kind, @RequestParam String id) {
        return read(kind, id);
    }

    @Needs(Permission.CATALOG)
    @Hidden
    @PatchMapping(consumes = "!multipart/*")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void patchByQuery(@PathVariable String kind, @RequestParam String id, HttpServletRequest request)
            throws IOException {
        patch(kind, id, request);
    }

    @Needs(Permission.CATALOG)
    @Hidden
    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteByQuery(@PathVariable String kind, @RequestParam String id) {
        delete(kind, id);
    }
}
