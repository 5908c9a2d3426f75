package dev.vitrine.catalog;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;

/**
 * What one read gives a page.
 *
 * @param fields those to keep, or null for all
 * @param without those to leave out
 * @param picks new fields, each from a JSON pointer into the record
 * @param onDemand whether its fields join the {@code basic} view for templates that read them
 */
public record View(
        @Nullable List<String> fields, List<String> without, Map<String, JsonPointer> picks, boolean onDemand) {
    static final View WHOLE = new View(null, List.of(), Map.of(), false);

    @JsonCreator
    static View declared(
            @Nullable List<String> fields,
            @Nullable List<String> without,
            @Nullable Map<String, String> picks,
            @Nullable Boolean onDemand) {
        if (Objects.equals(onDemand, true) && fields == null)
            throw new IllegalArgumentException("onDemand needs `fields`");
        Map<String, JsonPointer> pointers = new LinkedHashMap<>();
        if (picks != null) picks.forEach((name, pointer) -> pointers.put(name, pointer(pointer, "picks", name)));
        return new View(fields, without == null ? List.of() : without, pointers, Objects.equals(onDemand, true));
    }

    /** Only what is named, or everything if nothing is. */
    static View picking(@Nullable List<String> fields, @Nullable Map<String, String> picks) {
        return declared(fields == null && picks != null ? List.of() : fields, null, picks, null);
    }

    static JsonPointer pointer(@Nullable String text, String... path) {
        if (text == null || !(text.isEmpty() || text.startsWith("/"))) {
            throw new Mistake("\"" + text + "\" must be a JSON pointer, such as /data/id", path);
        }
        return JsonPointer.compile(text);
    }

    public Map<String, @Nullable Object> of(Map<String, @Nullable Object> record) {
        Map<String, @Nullable Object> view = new LinkedHashMap<>(record);
        if (fields != null) view.keySet().retainAll(fields);
        without.forEach(view::remove);
        picks.forEach((name, pointer) -> view.put(name, at(record, pointer)));
        return view;
    }

    /** What a pointer names in parsed JSON, or null. */
    public static @Nullable Object at(@Nullable Object value, JsonPointer pointer) {
        if (pointer.matches()) return value;
        int index = pointer.getMatchingIndex();
        return switch (value) {
            case Map<?, ?> map -> at(map.get(pointer.getMatchingProperty()), pointer.tail());
            case List<?> list when index >= 0 && index < list.size() -> at(list.get(index), pointer.tail());
            case null, default -> null;
        };
    }
}
