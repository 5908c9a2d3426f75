package dev.vitrine.cms.files;

import static dev.vitrine.cms.files.Meaning.OPTION;
import static dev.vitrine.cms.files.Meaning.OPTION_NAME;
import static dev.vitrine.cms.files.Meaning.OPTION_NAMES;
import static dev.vitrine.cms.files.Meaning.OPTION_VALUE;
import static dev.vitrine.cms.files.Meaning.OPTION_VALUES;
import static dev.vitrine.cms.files.Meaning.SKU;
import static dev.vitrine.cms.files.Meaning.VARIANT_OPTIONS;

import dev.vitrine.cms.files.Columns.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** A product's options, such as its sizes, gathered from its rows. */
final class Options {
    /** What Shopify calls the only variant of a product that has no options. */
    private static final String NONE = "Default Title";

    private final Columns columns;
    private final Map<Integer, String> namesByPlace = new HashMap<>();
    private final Map<String, Set<String>> values = new LinkedHashMap<>();

    /** From a parent's {@code sku=A1,color=Red|sku=A2,color=Blue}. */
    private final Map<String, Map<String, String>> bySku = new HashMap<>();

    Options(Columns columns) {
        this.columns = columns;
    }

    /** Takes the options of a variant's row, and returns their values as a label. */
    String ofVariant(Row row) {
        List<String> label = new ArrayList<>();
        read(row, (name, value) -> {
            label.add(value);
            note(name, value);
        });
        if (label.isEmpty()) {
            bySku.getOrDefault(row.code(SKU), Map.of()).forEach((name, value) -> {
                label.add(value);
                note(name, value);
            });
        }
        return String.join(" / ", label);
    }

    /** Takes the options of a parent's row, which lists all the values of each. */
    void ofParent(Row row) {
        read(row, (name, list) -> Cells.items(list).forEach(value -> note(name, value)));
        for (String variant : Cells.split(row.get(VARIANT_OPTIONS), "\\|")) {
            Map<String, String> pairs = new LinkedHashMap<>();
            for (String pair : Cells.split(variant, ",")) {
                List<String> halves = Cells.split(pair, "=");
                if (halves.size() == 2) pairs.put(ShopifyFormat.labelOf(halves.getFirst()), halves.getLast());
            }
            if (pairs.remove("Sku") instanceof String sku) bySku.put(sku, pairs);
        }
    }

    /** An option's name need stand only on the first row that has it. */
    private void read(Row row, BiConsumer<String, String> option) {
        List<String> names = new ArrayList<>(
                columns.namesOf(OPTION).stream().map(ShopifyFormat::labelOf).toList());
        List<String> cells = new ArrayList<>(row.all(OPTION));
        names.addAll(row.all(OPTION_NAME));
        cells.addAll(row.all(OPTION_VALUE));
        names.addAll(Cells.split(row.get(OPTION_NAMES), "\\|"));
        cells.addAll(Cells.split(row.get(OPTION_VALUES), "\\|"));
        for (int place = 0; place < names.size(); place++) {
            if (!names.get(place).isEmpty()) namesByPlace.put(place, names.get(place));
        }
        for (int place = 0; place < cells.size(); place++) {
            String value = cells.get(place);
            if (!value.isEmpty() && !value.equalsIgnoreCase(NONE))
                option.accept(namesByPlace.getOrDefault(place, ""), value);
        }
    }

    private void note(String name, String value) {
        if (!name.isEmpty() && !name.equalsIgnoreCase("Title"))
            values.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(value);
    }

    /** Each option with its values, and then each of the others that no option repeats. */
    List<Attribute> attributes(Map<String, String> others) {
        List<Attribute> attributes = new ArrayList<>();
        values.forEach((name, all) -> attributes.add(new Attribute(name, String.join(", ", all))));
        others.forEach((name, all) -> {
            if (values.keySet().stream().noneMatch(name::equalsIgnoreCase)) {
                attributes.add(new Attribute(name, String.join(", ", Cells.split(all, ";"))));
            }
        });
        return attributes;
    }

    record Attribute(String name, String value) {}
}
