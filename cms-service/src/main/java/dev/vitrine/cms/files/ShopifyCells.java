package dev.vitrine.cms.files;

import dev.vitrine.cms.files.ShopifyHeader.Row;
import dev.vitrine.model.Refusal;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads single cells. One that is empty gives null; so does one that is wrong, once it is reported. */
record ShopifyCells(ShopifyHeader header, Numbers numbers, Problems problems) {
    /** Spreadsheets translate TRUE and FALSE when they save a file. */
    private static final Set<String> YES =
            Set.of("true", "yes", "y", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar");

    private static final Set<String> NO = Set.of("false", "no", "n", "0", "falsch", "faux", "falso", "onwaar");
    /** A web address or a path. Any other scheme could run a script, and a bare word is a cell out of place. */
    private static final Pattern IMAGE = Pattern.compile("(?i)https?://\\S.*|/.+|[^:]*\\.[a-z]\\w+(?:\\?.*)?");

    /** Without the apostrophe that makes a spreadsheet keep leading zeros. */
    static String code(Row row, ShopifyColumn column) {
        String cell = row.get(column);
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }

    void report(Row row, ShopifyColumn column, String message) {
        problems.add(row.number(), header.nameOf(column), message);
    }

    <T> @Nullable T read(Row row, ShopifyColumn column, Function<String, T> reader) {
        String cell = row.get(column);
        try {
            return cell.isEmpty() ? null : reader.apply(cell);
        } catch (Refusal refusal) {
            report(row, column, refusal.getMessage());
            return null;
        }
    }

    @Nullable
    BigDecimal price(Row row, ShopifyColumn column) {
        return read(row, column, numbers::price);
    }

    @Nullable
    Long count(Row row, ShopifyColumn column) {
        return read(row, column, numbers::count);
    }

    @Nullable
    String image(Row row, ShopifyColumn column) {
        return read(row, column, cell -> {
            if (IMAGE.matcher(cell).matches()) return cell;
            throw Refusal.invalid(
                    Problem.quote(cell) + " is not a picture's address, such as https://… or /img/a.jpg.");
        });
    }

    /** Whether anything on this row keeps the product from shoppers. */
    boolean hides(Row row) {
        Boolean published = read(row, ShopifyColumn.PUBLISHED, cell -> flag(cell, "true or false"));
        Boolean active = read(row, ShopifyColumn.STATUS, cell -> switch (cell.toLowerCase(Locale.ROOT)) {
            case "active" -> true;
            case "draft", "archived", "unlisted" -> false;
            default -> throw Refusal.invalid(Problem.quote(cell) + " must be active, draft, archived or unlisted.");
        });
        return (published != null && !published) || (active != null && !active);
    }

    /** Whether the variant can be bought whatever its quantity: it is not counted, or may be ordered ahead. */
    boolean sellsWithoutStock(Row row) {
        Boolean continues = read(row, ShopifyColumn.POLICY, cell -> switch (cell.toLowerCase(Locale.ROOT)) {
            case "continue" -> true;
            case "deny" -> false;
            default -> flag(cell, "deny or continue");
        });
        boolean untracked = header.hasAny(ShopifyColumn.TRACKER)
                && row.get(ShopifyColumn.TRACKER).isEmpty();
        return untracked || (continues != null && continues);
    }

    private static boolean flag(String cell, String expected) {
        String word = cell.toLowerCase(Locale.ROOT);
        if (YES.contains(word) || NO.contains(word)) return YES.contains(word);
        throw Refusal.invalid(Problem.quote(cell) + " must be " + expected + ".");
    }
}
