package dev.vitrine.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.RecordId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One kind of record: how it is cut into atoms, and how those are put together as views. */
public final class Kind {
    /** The dimension that holds every field that no other names. */
    public static final String BASE = "base";
    /** The view that a page's template sees. */
    public static final String BASIC = "basic";

    /** The view that lists the member sets that a record is in, as in {@code ["category:7"]}. */
    public static final String GROUPS = "groups";

    private static final Set<String> NOT_INHERITED = Set.of("id", "slug");

    private final Map<String, Fetch> ownFetches = new HashMap<>();
    private final @Nullable Fetch fetch;
    private final @Nullable IdListing list;
    private final Duration sweep;
    private final @Nullable String inherits;
    private final Set<String> groupKinds = new LinkedHashSet<>();
    private final Set<String> listedBy;
    private final @Nullable String listedIf;
    private final List<String> dimensions = new ArrayList<>(List.of(BASE));
    private final Map<String, String> dimensionByField = new HashMap<>();
    private final Map<String, String> references;
    private final Map<String, Object> defaults;
    private final @Nullable String shownIf;
    private final Map<String, View> views = new LinkedHashMap<>(Map.of(BASIC, View.WHOLE));

    /** A part of a record that changes, and is fetched, on its own. */
    record Dimension(List<String> fields, @Nullable Fetch fetch) {}

    @JsonCreator
    Kind(
            @Nullable Map<String, Dimension> dimensions,
            @Nullable Map<String, String> references,
            @Nullable Map<String, Object> defaults,
            @Nullable String shownIf,
            @Nullable Map<String, View> views,
            @Nullable Fetch fetch,
            @Nullable IdListing list,
            @Nullable String sweep,
            @Nullable String inherits,
            @Nullable List<String> listedBy,
            @Nullable String listedIf) {
        if (dimensions != null) dimensions.forEach(this::addDimension);
        if (views != null) this.views.putAll(views);
        if (this.views.containsValue(null))
            throw new IllegalArgumentException("a view is empty; write {} for every field");
        this.references = references == null ? Map.of() : references;
        this.defaults = defaults == null ? Map.of() : defaults;
        this.shownIf = shownIf;
        this.fetch = fetch;
        this.list = list;
        this.sweep = Source.duration(requireNonNullElse(sweep, "1d"), "sweep");
        this.inherits = inherits;
        this.listedBy = Set.copyOf(requireNonNullElse(listedBy, List.of()));
        this.listedIf = listedIf;
        Mistake.unless((fetch == null) == (list == null), "a kind needs both `fetch` and `list`, or neither");
        Mistake.unless(!this.views.containsKey(GROUPS), "a view cannot be named " + GROUPS, "views", GROUPS);
        if (listedBy != null) listedBy.forEach(group -> addGroupKind(group, "listedBy"));
        if (inherits != null) addGroupKind(inherits, "inherits");
    }

    private void addGroupKind(String kind, String key) {
        Mistake.unless(references.containsKey(kind), "\"" + kind + "\" is not among the `references`", key);
        groupKinds.add(kind);
    }

    private void addDimension(String name, @Nullable Dimension dimension) {
        Mistake.unless(
                !name.equals(BASE), "the dimension base takes all other fields, and is not listed", "dimensions", name);
        if (dimension == null || dimension.fields() == null) {
            throw new Mistake("the dimension " + name + " needs `fields`", "dimensions", name);
        }
        dimensions.add(name);
        if (dimension.fetch() instanceof Fetch own) ownFetches.put(name, own);
        for (String field : dimension.fields()) {
            if (dimensionByField.put(field, name) instanceof String other) {
                throw new Mistake("the field " + field + " is in both " + other + " and " + name, "dimensions", name);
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

    /** How a dimension is read, or null for the built-in catalogue. That of {@link #BASE} says whether a record exists. */
    public @Nullable Fetch fetchOf(String dimension) {
        return ownFetches.containsKey(dimension) ? ownFetches.get(dimension) : fetch;
    }

    /** Null for the built-in catalogue. */
    public @Nullable IdListing list() {
        return list;
    }

    /** How often every record is fetched again, to find changes that no message named. */
    public Duration sweep() {
        return sweep;
    }

    /** The kind from which a record takes the fields that it lacks. */
    public @Nullable String inherits() {
        return inherits;
    }

    /** The kinds that keep a set of this one's records. */
    Set<String> groupKinds() {
        return groupKinds;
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
     * The dimensions to fetch before these atoms can be joined. Only the tombstone of {@link #BASE} says that a record is
     * gone; another beside a living base is left from an earlier life.
     *
     * @param unknown the dimensions that have neither an atom nor a tombstone
     */
    public List<String> missing(Set<String> atoms, List<String> unknown) {
        if (!atoms.contains(BASE) && !unknown.contains(BASE)) return List.of();
        return dimensions.stream()
                .filter(dimension -> !atoms.contains(dimension))
                .toList();
    }

    /** The record that atoms make up, of which none is {@linkplain #missing missing}; or empty if it is gone. */
    public Optional<Map<String, @Nullable Object>> join(Map<String, byte[]> atoms) {
        if (!atoms.containsKey(BASE)) return Optional.empty();
        Map<String, @Nullable Object> record = new LinkedHashMap<>();
        for (String dimension : dimensions) record.putAll(Json.readObject(requireNonNull(atoms.get(dimension))));
        return Optional.of(record);
    }

    /** A record in the order that it has after a round through the store, so that equal views have equal bytes. */
    Map<String, @Nullable Object> asStored(Map<String, @Nullable Object> record) {
        return join(split(record, dimensions)).orElseThrow();
    }

    /** The record that this one inherits from. */
    public Optional<RecordId> parentOf(Map<String, @Nullable Object> record) {
        return inherits == null ? Optional.empty() : reference(record, inherits);
    }

    private Optional<RecordId> reference(Map<String, @Nullable Object> record, String kind) {
        Object id = record.get(references.get(kind));
        return (id instanceof String || id instanceof Number) && RecordId.isValid(id.toString())
                ? Optional.of(new RecordId(kind, id.toString()))
                : Optional.empty();
    }

    /** A record with what it lacks taken from its parent, and then from the defaults. Null counts as lacking. */
    public Complete complete(Map<String, @Nullable Object> record, Optional<Map<String, @Nullable Object>> parent) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(record);
        parent.ifPresent(shared -> shared.forEach((field, value) -> {
            if (!NOT_INHERITED.contains(field)) fields.putIfAbsent(field, value);
        }));
        defaults.forEach(fields::putIfAbsent);
        // Ids are text, whatever type a source or a parent has for them.
        references
                .values()
                .forEach(field -> fields.computeIfPresent(field, (_, id) -> id instanceof Number ? id.toString() : id));
        boolean shown = shownIf == null || isSet(fields.get(shownIf));
        boolean listed = shown && (listedIf == null || isSet(fields.get(listedIf)));
        List<RecordId> groups = new ArrayList<>();
        for (String kind : groupKinds) {
            if (kind.equals(inherits) || (listed && listedBy.contains(kind)))
                reference(fields, kind).ifPresent(groups::add);
        }
        return new Complete(fields, shown, groups);
    }

    /**
     * All that is known of a record.
     *
     * @param groups the records in whose member sets it belongs
     */
    public record Complete(Map<String, @Nullable Object> fields, boolean shown, List<RecordId> groups) {
        public static final Complete GONE = new Complete(Map.of(), false, List.of());
    }

    /** Every view of a record, as JSON; or none if it is gone or not shown to shoppers. */
    public Map<String, byte[]> viewsOf(Complete record) {
        if (!record.shown()) return Map.of();
        Map<String, byte[]> built = new HashMap<>();
        views.forEach((name, view) -> built.put(name, Json.write(view.of(record.fields()))));
        if (!record.groups().isEmpty()) {
            built.put(
                    GROUPS,
                    Json.write(record.groups().stream().map(RecordId::toString).toList()));
        }
        return Collections.unmodifiableMap(built);
    }

    /** The views of a whole record that inherits nothing. */
    public Map<String, byte[]> viewsOf(Map<String, @Nullable Object> record) {
        return viewsOf(complete(asStored(record), Optional.empty()));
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
