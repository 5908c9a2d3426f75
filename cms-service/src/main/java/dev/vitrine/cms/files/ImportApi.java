package dev.vitrine.cms.files;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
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
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Catalogue")
@RestController
final class ImportApi {
    private static final Set<String> OPTIONS = Set.of("dryRun", "skipBadRows", "charset", "mapping", "currency");

    private final Imports imports;
    private final Mappings mappings;
    private final CatalogLimits limits;

    ImportApi(Imports imports, Mappings mappings, CatalogLimits limits) {
        this.imports = imports;
        this.mappings = mappings;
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
            @RequestParam(defaultValue = "false") boolean skipBadRows,
            @RequestParam(defaultValue = "UTF-8") String charset,
            @RequestParam(required = false) @Nullable String mapping,
            @RequestParam(required = false) @Nullable String currency,
            HttpServletRequest request)
            throws IOException {
        // A mistyped dry run must not become a real import.
        request.getParameterMap().forEach((name, values) -> {
            if (!OPTIONS.contains(name) || values[0].isEmpty()) {
                throw Refusal.invalid(
                        "An import takes dryRun=true, skipBadRows=true, charset=NAME, mapping=NAME and currency=CODE, not "
                                + name + "=" + values[0] + ".");
            }
        });
        boolean suggested = Mappings.SUGGESTED.equals(mapping);
        var options = new ImportOptions(
                dryRun,
                skipBadRows,
                ImportOptions.charsetNamed(charset),
                mapping == null || suggested ? null : mappings.get(mapping),
                suggested,
                currency);
        Import result = imports.run(Upload.of(request, limits.maxFile()), options, new Progress(), Imports.Extras.NONE);
        if (!result.mayBeStored()) throw result.refusal();
        return result.report();
    }
}
