package dev.vitrine.cms.files;

import static dev.vitrine.cms.files.ShopifyColumn.COMPARE_AT_PRICE;
import static dev.vitrine.cms.files.ShopifyColumn.HANDLE;
import static dev.vitrine.cms.files.ShopifyColumn.PRICE;

import dev.vitrine.cms.catalog.CatalogLimits;
import dev.vitrine.cms.catalog.Spool;
import dev.vitrine.cms.files.ShopifyHeader.Row;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.RecordId;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shopify's product CSV. A product's rows may stand anywhere, and a price may need the file's last row to be read
 * right, so the rows are first sorted by handle and only then made into products.
 */
final class ShopifyFormat {
    private static final String EXPECTED = "No row near the top is the header of a Shopify product CSV, which has the"
            + " columns Handle (or URL handle) and Title. JSON Lines go to PUT /api/catalog/product.";

    private final ShopifyCells cells;
    private final CatalogLimits limits;
    private final Import result;
    private @Nullable ShopifyProduct product;

    private ShopifyFormat(CsvTable table, CatalogLimits limits, Import result) {
        // Shopify writes commas between cells and a decimal point. Other separators come from a spreadsheet.
        var numbers = new Numbers(table.separator() == ',');
        this.cells = new ShopifyCells(new ShopifyHeader(table, result.problems()), numbers, result.problems());
        this.limits = limits;
        this.result = result;
    }

    static void read(InputStream file, Charset charset, CatalogLimits limits, Import result) throws IOException {
        Optional<CsvTable> table = CsvTable.open(file, charset, ShopifyHeader::isOne, EXPECTED, result.problems());
        if (table.isPresent()) new ShopifyFormat(table.get(), limits, result).read(table.get());
    }

    private void read(CsvTable table) throws IOException {
        try (var rows = new Spool()) {
            table.forEach((number, values) -> file(cells.header().row(number, values), rows));
            rows.forEach((handle, row) -> join(handle, Json.read(row, Row.class)));
            if (product != null) product.finish(result);
        }
    }

    private void file(Row row, Spool rows) {
        // Some systems save an accent as a character of its own.
        String handle = Normalizer.normalize(ShopifyCells.code(row, HANDLE), Normalizer.Form.NFC);
        if (RecordId.isValid(handle)) {
            cells.numbers().observe(row.get(PRICE));
            cells.numbers().observe(row.get(COMPARE_AT_PRICE));
            rows.add(handle, Json.write(row));
        } else if (!handle.isEmpty()) {
            cells.report(row, HANDLE, "A handle may have at most " + RecordId.MAX_LENGTH + " characters.");
        } else if (!row.cells().isEmpty() || !row.attributes().isEmpty()) {
            cells.report(row, HANDLE, "The handle is empty. Each row needs the handle of its product.");
        }
    }

    private void join(String handle, Row row) {
        if (product == null || !product.handle().equals(handle)) {
            if (product != null) product.finish(result);
            product = new ShopifyProduct(handle, row, cells, limits);
        }
        product.add(row);
    }
}
