package dev.vitrine.cms.files;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a Shopify file has which column. */
final class ShopifyHeader {
    /** Shopify's own product attributes. A shop's custom metafields may be private, and are left out. */
    private static final Pattern METAFIELD = Pattern.compile(
            "(.{1,100}?)[\\W_]{0,5}product[\\W_]metafields[\\W_]shopify[._ ].*", Pattern.CASE_INSENSITIVE);

    private final List<String> names;
    private final Map<ShopifyColumn, Integer> positions = new EnumMap<>(ShopifyColumn.class);
    private final Map<String, Integer> attributes = new HashMap<>();

    /** A row's cells that are not empty. */
    record Row(long number, Map<ShopifyColumn, String> cells, Map<String, String> attributes) {
        String get(ShopifyColumn column) {
            return cells.getOrDefault(column, "");
        }
    }

    ShopifyHeader(CsvTable table, Problems problems) {
        names = table.header();
        for (int position = 0; position < names.size(); position++) {
            String name = names.get(position);
            Matcher metafield = METAFIELD.matcher(name);
            if (metafield.matches()) {
                attributes.put(asSentence(metafield.group(1)), position);
            } else if (ShopifyColumn.named(name) instanceof ShopifyColumn column
                    && positions.putIfAbsent(column, position) instanceof Integer first) {
                problems.add(
                        table.headerRow(),
                        name,
                        "Column " + (position + 1) + " repeats column " + (first + 1) + ", "
                                + Problem.quote(names.get(first)) + ". Remove one of them.");
            }
        }
    }

    static boolean isOne(List<String> cells) {
        return cells.stream()
                        .map(ShopifyColumn::named)
                        .filter(column -> column == ShopifyColumn.HANDLE || column == ShopifyColumn.TITLE)
                        .distinct()
                        .count()
                == 2;
    }

    private static String asSentence(String label) {
        String words = label.replace('_', ' ').toLowerCase(Locale.ROOT);
        int second = words.offsetByCodePoints(0, 1);
        return words.substring(0, second).toUpperCase(Locale.ROOT) + words.substring(second);
    }

    boolean hasAny(ShopifyColumn... columns) {
        return Stream.of(columns).anyMatch(positions::containsKey);
    }

    boolean hasAttributes() {
        return !attributes.isEmpty();
    }

    String nameOf(ShopifyColumn column) {
        return positions.get(column) instanceof Integer position ? names.get(position) : column.name();
    }

    Row row(long number, String[] cells) {
        return new Row(number, pick(positions, cells), pick(attributes, cells));
    }

    private static <K> Map<K, String> pick(Map<K, Integer> positions, String[] cells) {
        Map<K, String> picked = new HashMap<>();
        positions.forEach((key, position) -> {
            if (!cells[position].isEmpty()) picked.put(key, cells[position]);
        });
        return picked;
    }
}
