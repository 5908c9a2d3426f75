package dev.vitrine.cms.files;

import dev.vitrine.cms.catalog.Fields;
import dev.vitrine.cms.catalog.Spool;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Vitrine's own CSV: a product a row. The usual fields have a column each. Every other field, and any value that a cell
 * could not give back exactly, is in the last column as JSON, so importing an export changes nothing.
 */
final class ExportCsv {
    private static final String MORE = "vitrine:more";
    private static final Pattern AMOUNT = Pattern.compile("(0|[1-9]\\d{0,14})(\\.\\d{1,6})?");
    private static final Pattern COUNT = Pattern.compile("0|[1-9]\\d{0,8}");

    /** What a spreadsheet would run, or turn into a number and so change. */
    private static final Pattern NEEDS_APOSTROPHE =
            Pattern.compile("['=+@\\-＝＋＠－].*|0\\d+|\\d{12,}|\\d+[eE]\\d+", Pattern.DOTALL);

    private enum Type {
        TEXT,
        PRICE,
        STOCK,
        FLAG
    }

    private record Column(String field, Type type) {}

    private static final List<Column> COLUMNS = Stream.of(
                    "id",
                    "slug",
                    "title",
                    "price",
                    "compareAtPrice",
                    "currency",
                    "stock",
                    "published",
                    "onSale",
                    "categoryId",
                    "brandId",
                    "brand",
                    "summary",
                    "intro",
                    "seoTitle",
                    "seoDescription")
            .map(field -> new Column(
                    field,
                    switch (field) {
                        case "price", "compareAtPrice" -> Type.PRICE;
                        case "stock" -> Type.STOCK;
                        case "published", "onSale" -> Type.FLAG;
                        default -> Type.TEXT;
                    }))
            .toList();

    private ExportCsv() {}

    static boolean isHeader(List<String> folded) {
        return folded.contains(Mapping.fold(MORE));
    }

    static List<String> header() {
        return Stream.concat(COLUMNS.stream().map(Column::field), Stream.of(MORE))
                .toList();
    }

    static List<String> row(String json) {
        Fields fields = Fields.of(json);
        List<String> cells = new ArrayList<>();
        for (Column column : COLUMNS) {
            String cell = cell(fields, column);
            if (!cell.isEmpty()) fields.remove(column.field());
            cells.add(cell);
        }
        cells.add(Fields.compact(fields.json(), _ -> true).replace("\uFFFF", "\\uFFFF"));
        return cells;
    }

    private static String cell(Fields fields, Column column) {
        String json = fields.raw(column.field());
        return switch (column.type()) {
            case TEXT -> {
                if (!(fields.text(column.field()) instanceof String text)
                        || !Table.clean(text).equals(text)
                        || text.contains("\uFFFF")) yield "";
                yield NEEDS_APOSTROPHE.matcher(text).matches() ? "'" + text : text;
            }
            case PRICE -> AMOUNT.matcher(json).matches() ? json : "";
            case STOCK -> COUNT.matcher(json).matches() ? json : "";
            case FLAG -> json.equals("true") || json.equals("false") ? json : "";
        };
    }

    static void read(Table table, Import result) throws IOException {
        List<String> names = table.header().names().stream().map(Mapping::fold).toList();
        int[] positions =
                header().stream().map(Mapping::fold).mapToInt(names::indexOf).toArray();
        var numbers = new Numbers(table.pointIsUsual());
        try (var rows = new Spool();
                var records = new WholeRecords(result)) {
            table.forEach((row, cells) -> {
                for (int at = 0; at < COLUMNS.size(); at++) {
                    if (COLUMNS.get(at).type() == Type.PRICE && positions[at] >= 0)
                        numbers.observe(cells[positions[at]]);
                }
                rows.add("", Json.write(new Pending(row, List.of(cells))));
            });
            rows.forEach(
                    (_, row) -> read(Json.read(row, Pending.class), positions, numbers, records, result.problems()));
            records.finish();
        }
    }

    private record Pending(long row, List<String> cells) {}

    private static void read(Pending row, int[] positions, Numbers numbers, WholeRecords records, Problems problems) {
        String reading = MORE;
        try {
            String more = row.cells().get(positions[COLUMNS.size()]);
            Fields others = Fields.checked(more.isEmpty() ? "{}" : more);
            var fields = new Fields();
            List<String> cleared = new ArrayList<>();
            for (int at = 0; at < COLUMNS.size(); at++) {
                if (positions[at] < 0) continue;
                reading = COLUMNS.get(at).field();
                String cell = row.cells().get(positions[at]);
                if (!cell.isEmpty())
                    fields.put(reading, value(cell, COLUMNS.get(at).type(), numbers));
                else if (others.raw(reading).isEmpty()) cleared.add(reading);
            }
            reading = "id";
            records.add(row.row(), fields.fill(others), cleared);
        } catch (Refusal refusal) {
            problems.add(row.row(), reading, refusal.getMessage());
        }
    }

    private static Object value(String cell, Type type, Numbers numbers) {
        return switch (type) {
            case TEXT -> cell.startsWith("'") ? cell.substring(1) : cell;
            case PRICE -> numbers.price(cell);
            case STOCK -> numbers.count(cell);
            case FLAG -> Cells.flag(cell, "true or false");
        };
    }
}
