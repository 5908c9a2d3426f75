package dev.vitrine.cms.catalog;

import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;

/**
 * A product as the console's form shows it. Saving writes only the inputs that the person changed, down to the cells
 * of a list, so fields that the form does not know survive, and so do other people's changes to other fields.
 */
public final class ProductForm {
    private static final Pattern AMOUNT = Pattern.compile("\\d{1,15}(\\.\\d{1,10})?");

    public enum Type {
        LINE,
        TEXT,
        PRICE,
        COUNT,
        FLAG,
        TAGS,
        CURRENCY,
        PICTURE
    }

    public record Input(String name, Type type) {}

    /** A field of the product. A list has {@code columns}, and any other is one input. */
    record Part(String name, boolean isList, List<Input> columns) {
        static Part of(String name, Type type) {
            return new Part(name, false, List.of(new Input(name, type)));
        }

        static Part list(String name, Input... columns) {
            return new Part(name, true, List.of(columns));
        }
    }

    /** The texts of a part's inputs. {@code origin} names the entry that a row was drawn from. */
    public record Row(String origin, List<String> cells) {}

    /** A field that somebody else changed meanwhile. */
    public record Conflict(String field, String theirs, String digest) {}

    static final List<Part> PARTS = List.of(
            Part.of("title", Type.LINE),
            Part.of("summary", Type.TEXT),
            Part.of("intro", Type.TEXT),
            Part.of("price", Type.PRICE),
            Part.of("compareAtPrice", Type.PRICE),
            Part.of("currency", Type.CURRENCY),
            Part.of("stock", Type.COUNT),
            Part.of("published", Type.FLAG),
            Part.of("onSale", Type.FLAG),
            Part.of("categoryId", Type.LINE),
            Part.of("brandId", Type.LINE),
            Part.of("tags", Type.TAGS),
            Part.of("slug", Type.LINE),
            Part.of("seoTitle", Type.LINE),
            Part.of("seoDescription", Type.TEXT),
            Part.list("images", new Input("url", Type.PICTURE), new Input("alt", Type.LINE)),
            Part.list(
                    "variants",
                    new Input("label", Type.LINE),
                    new Input("sku", Type.LINE),
                    new Input("price", Type.PRICE),
                    new Input("available", Type.FLAG)),
            Part.list("attributes", new Input("name", Type.LINE), new Input("value", Type.LINE)));

    private final Map<String, @Nullable Object> product;

    ProductForm(String json) {
        product = Json.MAPPER.readValue(json, Json.OBJECT);
    }

    public String text(String name) {
        return rows(name).getFirst().cells().getFirst();
    }

    public List<Input> columns(String name) {
        return part(name).columns();
    }

    public List<Row> rows(String name) {
        Part part = part(name);
        return (part.isList() ? entries(part) : List.of(product))
                .stream().map(entry -> row(part, entry)).toList();
    }

    /** Whether the field has the shape that the form can show. If not, it is left as it is. */
    public boolean fits(String name) {
        return !part(name).isList()
                || product.get(name) == null
                || (product.get(name) instanceof List<?> list && list.stream().allMatch(Map.class::isInstance));
    }

    /** What the form sends back, to tell what was changed since it was drawn. */
    public Map<String, String> digests() {
        return PARTS.stream()
                .filter(part -> fits(part.name()))
                .collect(Collectors.toMap(Part::name, part -> digest(rows(part.name()))));
    }

    /** The names of the fields that the form leaves alone. */
    public List<String> others() {
        Set<String> shown = digests().keySet();
        return product.keySet().stream()
                .filter(name -> !name.equals(Intake.ID) && !shown.contains(name))
                .toList();
    }

    /** Writes the person's changes into {@code fields}, and returns those that would undo a change they have not seen. */
    List<Conflict> apply(MultiValueMap<String, String> form, Fields fields, Texts texts) {
        List<Conflict> conflicts = new ArrayList<>();
        for (Part part : PARTS) {
            String base = form.getFirst("base." + part.name());
            List<Row> typed = typed(part, form);
            List<Row> stored = rows(part.name());
            if (base == null || digest(typed).equals(base) || digest(typed).equals(digest(stored))) continue;
            if (!digest(stored).equals(base) && !digest(stored).equals(form.getFirst("seen." + part.name()))) {
                String theirs = stored.stream()
                        .map(row -> String.join(" · ", row.cells()))
                        .collect(Collectors.joining("\n"));
                conflicts.add(new Conflict(part.name(), theirs, digest(stored)));
            } else if (part.isList()) {
                fields.put(part.name(), entries(part, typed, form.getOrDefault(part.name(), List.of()), texts));
            } else if (value(
                            part.columns().getFirst().type(),
                            typed.getFirst().cells().getFirst(),
                            part.name(),
                            texts)
                    instanceof Object value) {
                fields.put(part.name(), value);
            } else {
                fields.remove(part.name());
            }
        }
        return conflicts;
    }

    /** A list's rows are named by its own parameter, in order, and their inputs as in {@code variants.3.sku}. */
    private static List<Row> typed(Part part, MultiValueMap<String, String> form) {
        List<String> prefixes = part.isList()
                ? form.getOrDefault(part.name(), List.of()).stream()
                        .map(row -> part.name() + "." + row + ".")
                        .toList()
                : List.of("");
        return prefixes.stream()
                .map(prefix -> new Row(
                        Objects.toString(form.getFirst(prefix + "origin"), ""),
                        part.columns().stream()
                                .map(input -> input.type() == Type.FLAG
                                        ? String.valueOf(form.containsKey(prefix + input.name()))
                                        : asBrowsersHoldIt(
                                                input.type(),
                                                Objects.toString(form.getFirst(prefix + input.name()), "")))
                                .toList()))
                .toList();
    }

    private List<Map<String, @Nullable Object>> entries(Part part, List<Row> typed, List<String> names, Texts texts) {
        List<Map<String, @Nullable Object>> unused = new ArrayList<>(entries(part));
        List<Map<String, @Nullable Object>> entries = new ArrayList<>();
        for (int at = 0; at < typed.size(); at++) {
            Row row = typed.get(at);
            Map<String, @Nullable Object> entry = take(unused, part, row);
            List<String> before = row(part, entry).cells();
            for (int column = 0; column < before.size(); column++) {
                Input input = part.columns().get(column);
                String cell = row.cells().get(column);
                if (cell.equals(before.get(column))) continue;
                String field = part.name() + "." + names.get(at) + "." + input.name();
                if (value(input.type(), cell, field, texts) instanceof Object value) entry.put(input.name(), value);
                else entry.remove(input.name());
            }
            if (!entry.isEmpty()) entries.add(entry);
        }
        return entries;
    }

    /** The entry that a row was drawn from; or, if somebody has changed that one, the one of the same name. */
    private static Map<String, @Nullable Object> take(List<Map<String, @Nullable Object>> unused, Part part, Row row) {
        if (row.origin().isEmpty()) return new LinkedHashMap<>();
        for (int length : List.of(row.origin().length(), Math.min(row.origin().length(), 8))) {
            for (int at = 0; at < unused.size(); at++) {
                if (row(part, unused.get(at)).origin().regionMatches(0, row.origin(), 0, length))
                    return new LinkedHashMap<>(unused.remove(at));
            }
        }
        return new LinkedHashMap<>();
    }

    @SuppressWarnings("unchecked")
    private List<Map<String, @Nullable Object>> entries(Part part) {
        return fits(part.name()) && product.get(part.name()) instanceof List<?> list
                ? (List<Map<String, @Nullable Object>>) list
                : List.of();
    }

    private static Row row(Part part, Map<String, @Nullable Object> entry) {
        List<String> cells = part.columns().stream()
                .map(input -> shown(input.type(), entry.get(input.name())))
                .toList();
        return new Row(
                Digests.name(cells.getFirst()).substring(0, 8)
                        + Digests.name(cells.toString()).substring(0, 8),
                cells);
    }

    private static String shown(Type type, @Nullable Object value) {
        if (type == Type.FLAG) return String.valueOf(!(value instanceof Boolean flag) || flag);
        return asBrowsersHoldIt(
                type,
                switch (value) {
                    case null -> "";
                    case BigDecimal number -> number.toPlainString();
                    case List<?> list -> list.stream().map(String::valueOf).collect(Collectors.joining(", "));
                    default -> value.toString();
                });
    }

    private static String asBrowsersHoldIt(Type type, String text) {
        String lines = text.replace("\r\n", "\n").replace('\r', '\n').replace('\0', '\uFFFD');
        return (type == Type.TEXT ? lines : lines.replace("\n", "")).strip();
    }

    private static @Nullable Object value(Type type, String text, String field, Texts texts) {
        if (text.isEmpty()) return null;
        Object value = switch (type) {
            case LINE, TEXT -> text;
            case FLAG -> Boolean.valueOf(text);
            case TAGS ->
                Stream.of(text.split("[,，]"))
                        .map(String::strip)
                        .filter(tag -> !tag.isEmpty())
                        .distinct()
                        .toList();
            case PRICE -> AMOUNT.matcher(text).matches() ? new BigDecimal(text) : null;
            case COUNT -> text.matches("-?\\d{1,9}") ? Integer.valueOf(text) : null;
            case PICTURE -> text.matches("(?i)(https?://|/)\\S.*") ? text : null;
            case CURRENCY ->
                Currency.availableCurrencies()
                        .map(Currency::getCurrencyCode)
                        .filter(text::equalsIgnoreCase)
                        .findAny()
                        .orElse(null);
        };
        if (value == null)
            throw texts.invalid(field, "catalog.invalid." + type.name().toLowerCase(Locale.ROOT));
        return value;
    }

    private static String digest(List<Row> rows) {
        return Digests.name(
                Json.MAPPER.writeValueAsString(rows.stream().map(Row::cells).toList()));
    }

    private static Part part(String name) {
        return PARTS.stream().filter(part -> part.name().equals(name)).findAny().orElseThrow();
    }
}
