package dev.vitrine.cms.files;

import static dev.vitrine.cms.files.Meaning.COMPARE_AT_PRICE;
import static dev.vitrine.cms.files.Meaning.ID;
import static dev.vitrine.cms.files.Meaning.LABEL;
import static dev.vitrine.cms.files.Meaning.OPTION;
import static dev.vitrine.cms.files.Meaning.OPTION_VALUE;
import static dev.vitrine.cms.files.Meaning.OPTION_VALUES;
import static dev.vitrine.cms.files.Meaning.PARENT;
import static dev.vitrine.cms.files.Meaning.PRICE;
import static dev.vitrine.cms.files.Meaning.SALE_PRICE;
import static dev.vitrine.cms.files.Meaning.SKU;
import static dev.vitrine.cms.files.Meaning.SLUG;
import static dev.vitrine.cms.files.Meaning.TITLE;
import static dev.vitrine.cms.files.Meaning.TYPE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.cms.catalog.CatalogLimits;
import dev.vitrine.cms.catalog.Spool;
import dev.vitrine.cms.files.Columns.Row;
import dev.vitrine.model.catalog.RecordId;
import java.io.IOException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Joins a table's rows into products. A product's rows may stand anywhere, and a price may need the file's last row to
 * be read right, so the rows are first sorted by their product's key.
 */
final class ProductRows {
    /** Ends a key, and sorts a parent before the rows that name it. Those add their number, to keep the file's order. */
    private static final String OWN = "\0a";

    private static final String CHILD = "\0b";

    /** WooCommerce names a parent by its SKU, or by this and its id. */
    private static final String BY_ID = "id:";

    private final Cells cells;
    private final CatalogLimits limits;
    private final Import result;
    private final Spool rows;
    private final Spool byId;
    private final Meaning keyColumn;
    private String above = "";
    private Map.Entry<String, String> keyOfId = Map.entry("", "");
    private @Nullable TableProduct product;

    private ProductRows(Cells cells, CatalogLimits limits, Import result, Spool rows, Spool byId) {
        this.cells = cells;
        this.limits = limits;
        this.result = result;
        this.rows = rows;
        this.byId = byId;
        boolean skuFirst = cells.format() == Format.WOOCOMMERCE
                || (cells.columns().hasAny(PARENT) && !cells.columns().hasAny(ID));
        this.keyColumn = (skuFirst ? Stream.of(SKU, ID) : Stream.of(ID, SLUG, SKU))
                .filter(cells.columns()::hasAny)
                .findFirst()
                .orElse(TITLE);
    }

    static void read(Table table, Cells cells, CatalogLimits limits, Import result) throws IOException {
        try (var rows = new Spool();
                var byId = new Spool()) {
            var reader = new ProductRows(cells, limits, result, rows, byId);
            table.forEach((number, values) -> reader.file(cells.columns().row(number, values)));
            byId.forEach(reader::resolve);
            rows.forEach((key, row) ->
                    reader.join(bare(key), !key.endsWith(OWN), cells.columns().row(row)));
            reader.finish();
        }
    }

    private static String bare(String key) {
        return key.substring(0, key.lastIndexOf('\0'));
    }

    private static String asChild(String parent, Row row) {
        return parent + CHILD + HexFormat.of().toHexDigits(row.number());
    }

    private void file(Row row) {
        if (row.isEmpty()) return;
        boolean woo = cells.format() == Format.WOOCOMMERCE;
        String parent = row.code(PARENT);
        // Some systems save an accent as a character of its own.
        String key = Normalizer.normalize(parent.isEmpty() ? keyOf(row) : parent, Normalizer.Form.NFC);
        above = key;
        if (woo && parent.isEmpty() && row.get(TYPE).toLowerCase(Locale.ROOT).contains("variation")) {
            cells.report(row, PARENT, "A variation needs the SKU of its parent, or id: and its parent's ID.");
        } else if (key.isEmpty()) {
            cells.report(row, keyColumn, "This cell is empty. Each row needs it to name its product.");
        } else if (!RecordId.isValid(key)) {
            cells.report(
                    row,
                    parent.isEmpty() ? keyColumn : PARENT,
                    "An id may have at most " + RecordId.MAX_LENGTH + " characters.");
        } else {
            for (Meaning price : List.of(PRICE, COMPARE_AT_PRICE, SALE_PRICE))
                cells.numbers().observe(row.get(price));
            if (woo && parent.startsWith(BY_ID))
                byId.add(key.substring(BY_ID.length()).strip() + CHILD, row.bytes());
            else rows.add(parent.isEmpty() ? key + OWN : asChild(key, row), row.bytes());
            if (woo && parent.isEmpty() && RecordId.isValid(row.code(ID)))
                byId.add(row.code(ID) + OWN, key.getBytes(UTF_8));
        }
    }

    private String keyOf(Row row) {
        boolean continues = cells.format() == Format.MAPPED
                && !row.hasAny(ID, SLUG, TITLE)
                && row.hasAny(OPTION, OPTION_VALUE, OPTION_VALUES, LABEL);
        if (continues) return above;
        if (row.has(keyColumn)) return keyColumn == TITLE ? Slugs.of(row.get(TITLE)) : row.code(keyColumn);
        if (keyColumn == SLUG && row.has(TITLE)) return Slugs.of(row.get(TITLE));
        return cells.format() == Format.WOOCOMMERCE ? row.code(ID) : "";
    }

    private void resolve(String id, byte[] value) {
        if (id.endsWith(OWN)) keyOfId = Map.entry(bare(id), new String(value, UTF_8));
        else if (keyOfId.getKey().equals(bare(id)))
            rows.add(asChild(keyOfId.getValue(), cells.columns().row(value)), value);
        else reportOrphan(cells.columns().row(value));
    }

    private void reportOrphan(Row row) {
        cells.report(row, PARENT, "The parent " + Problem.quote(row.get(PARENT)) + " is not a product in this file.");
    }

    private void join(String key, boolean child, Row row) {
        if (product == null || !product.key().equals(key)) {
            finish();
            if (child) {
                reportOrphan(row);
                return;
            }
            product = new TableProduct(key, keyColumn, row, cells, limits);
        }
        if (child) product.addChild(row);
        else product.add(row);
    }

    private void finish() {
        if (product != null) product.finish(result);
        product = null;
    }
}
