package dev.vitrine.catalog;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.vitrine.model.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One kind of record: how it is cut into atoms, and how those are put together as views. */
public final class Kind {
    /** The dimension that holds every field that no other names. */
    public static final String BASE = "base";
    /** The view that a page's template sees. */
    public static final String BASIC = "basic";

    private final List<String> dimensions = new ArrayList<>(List.of(BASE));
    private final Map<String, String> dimensionByField = new HashMap<>();
    private final Map<String, String> references;
    private final Map<String, Object> defaults;
    private final @Nullable String shownIf;
    private final Map<String, View> views = new LinkedHashMap<>(Map.of(BASIC, View.WHOLE));

    /** A part of a record that changes, and is fetched, on its own. */
    record Dimension(List<String> fields) {}

    @JsonCreator
    Kind(
            @Nullable Map<String, Dimension> dimensions,
            @Nullable Map<String, String> references,
            @Nullable Map<String, Object> defaults,
            @Nullable String shownIf,
            @Nullable Map<String, View> views) {
        if (dimensions != null) dimensions.forEach(this::addDimension);
        if (views != null) this.views.putAll(views);
        if (this.views.containsValue(null))
            throw new IllegalArgumentException("a view is empty; write {} for every field");
        this.references = references == null ? Map.of() : references;
        this.defaults = defaults == null ? Map.of() : defaults;
        this.shownIf = shownIf;
    }

    private void addDimension(String name, @Nullable Dimension dimension) {
        if (name.equals(BASE))
            throw new IllegalArgumentException("the dimension base takes all other fields, and is not listed");
        if (dimension == null || dimension.fields() == null) {
            throw new IllegalArgumentException("the dimension " + name + " needs `fields`");
        }
        dimensions.add(name);
        for (String field : dimension.fields()) {
            if (dimensionByField.put(field, name) instanceof String other) {
                throw new IllegalArgumentException("the field " + field + " is in both " + other + " and " + name);
            }
        }
    }

    /** Every dimension's name, {@link #BASE} first. */
    public List<String> dimensions() {
        return Collections.unmodifiableList(dimensions);
    }

    public String dimensionOf(String field) {
        return dimensionByField.getOrDefault(field, BASE);
    }

    /** For each kind that this one refers to, the field that holds the id. */
    public Map<String, String> references() {
        return references;
    }

    public Map<String, View> views() {
        return Collections.unmodifiableMap(views);
    }

    /** The atoms of these dimensions, as JSON. */
    public Map<String, byte[]> split(Map<String, @Nullable Object> record, Collection<String> wanted) {
        Map<String, Map<String, @Nullable Object>> parts = new HashMap<>();
        wanted.forEach(dimension -> parts.put(dimension, new LinkedHashMap<>()));
        record.forEach((field, value) -> {
            Map<String, @Nullable Object> part = parts.get(dimensionOf(field));
            if (part != null) part.put(field, value);
        });
        Map<String, byte[]> atoms = new HashMap<>();
        parts.forEach((dimension, part) -> atoms.put(dimension, Json.write(part)));
        return atoms;
    }

    /**
     * Every view of a record, as JSON; or none if it is deleted or not shown to shoppers.
     *
     * @param atoms one for each dimension. One that is left out is a tombstone: its source said that the record is gone
     */
    public Map<String, byte[]> aggregate(Map<String, byte[]> atoms) {
        Map<String, @Nullable Object> record = new LinkedHashMap<>();
        for (String dimension : dimensions) {
            byte[] atom = atoms.get(dimension);
            if (atom == null) return Map.of();
            record.putAll(Json.readObject(atom));
        }
        defaults.forEach(record::putIfAbsent);
        if (shownIf != null && !isSet(record.get(shownIf))) return Map.of();
        Map<String, byte[]> built = new HashMap<>();
        views.forEach((name, view) -> built.put(name, Json.write(view.of(record))));
        return Collections.unmodifiableMap(built);
    }

    /** The views that a whole record ends up as: what the two workers would make of it between them. */
    public Map<String, byte[]> viewsOf(Map<String, @Nullable Object> record) {
        return aggregate(split(record, dimensions));
    }

    /** Whether a flag is on. Databases and spreadsheets also give flags as numbers and text. */
    public static boolean isSet(@Nullable Object flag) {
        return switch (flag) {
            case null -> false;
            case Boolean value -> value;
            case Number value -> value.doubleValue() != 0;
            default ->
                !Set.of("false", "0", "no", "off").contains(flag.toString().toLowerCase(Locale.ROOT));
        };
    }
}
