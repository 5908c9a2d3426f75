package dev.vitrine.cms.files;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.catalog.Batch;
import dev.vitrine.cms.catalog.Catalog;
import dev.vitrine.cms.catalog.CatalogLimits;
import dev.vitrine.cms.catalog.Upload;
import dev.vitrine.model.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Set;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Catalogue")
@RestController
final class ImportApi {
    private static final Set<String> OPTIONS = Set.of("dryRun", "charset");

    private final Catalog catalog;
    private final CatalogLimits limits;

    ImportApi(Catalog catalog, CatalogLimits limits) {
        this.catalog = catalog;
        this.limits = limits;
    }

    /** @param body is taken before any parameter, or the server would parse a file that curl has labelled as a form */
    @Operation(
            summary = "Import a product file",
            requestBody = @RequestBody(content = @Content(mediaType = "application/octet-stream")))
    @Needs(Permission.CATALOG)
    @PostMapping(path = "/api/catalog/imports", consumes = "!multipart/*")
    Import.Report importFile(
            @Parameter(hidden = true) InputStream body,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "UTF-8") String charset,
            HttpServletRequest request)
            throws IOException {
        // A mistyped dry run must not become a real import.
        request.getParameterMap().forEach((name, values) -> {
            if (!OPTIONS.contains(name) || values[0].isEmpty()) {
                throw Refusal.invalid(
                        "An import takes ?dryRun=true and ?charset=NAME, not " + name + "=" + values[0] + ".");
            }
        });
        try (Batch batch = catalog.newBatch()) {
            var result = new Import(batch, dryRun);
            ShopifyFormat.read(Upload.of(request, limits.maxFile()), charsetNamed(charset), limits, result);
            Import.Report report = result.report();
            if (!dryRun) catalog.storeBulk(batch);
            return report;
        }
    }

    private static Charset charsetNamed(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException _) {
            throw Refusal.invalid("There is no charset " + Problem.quote(name) + ". Try windows-1252, GBK or UTF-16.");
        }
    }
}
