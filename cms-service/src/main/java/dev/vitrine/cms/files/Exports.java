package dev.vitrine.cms.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.vitrine.cms.catalog.Catalog;
import dev.vitrine.model.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Writes all products, a page at a time. */
@Tag(name = "Catalogue")
@RestController
final class Exports {
    private final Catalog catalog;

    Exports(Catalog catalog) {
        this.catalog = catalog;
    }

    @Operation(summary = "Export all products, as jsonl or csv")
    @GetMapping("/api/catalog/exports")
    void export(@RequestParam(defaultValue = "jsonl") String format, HttpServletResponse response) throws IOException {
        boolean csv = format.equals("csv");
        if (!csv && !format.equals("jsonl"))
            throw Refusal.invalid("The format is jsonl or csv, not " + Problem.quote(format) + ".");
        response.setContentType(csv ? "text/csv;charset=UTF-8" : "application/x-ndjson;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=products." + format);
        PrintWriter out = response.getWriter();
        if (!csv) {
            // A record keeps the line breaks that a patch had between its values.
            catalog.forEach(
                    "product",
                    json -> out.append(json.replace('\n', ' ').replace('\r', ' '))
                            .append('\n'));
            return;
        }
        // Excel needs the mark to read UTF-8. The quotes keep a cell whole where semicolons separate cells.
        CsvWriter rows =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(out.append('\uFEFF'));
        rows.writeRecord(ExportCsv.header());
        catalog.forEach("product", json -> rows.writeRecord(ExportCsv.row(json)));
        rows.flush();
    }
}
