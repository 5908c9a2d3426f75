package dev.vitrine.store;

import dev.vitrine.model.Digests;
import dev.vitrine.model.Key;
import java.util.List;
import java.util.Map;

/**
 * What one write replaces: a whole hash under one version, or some fields, each under its own.
 *
 * @param fields none for the whole hash
 */
public record Slot(Key key, List<String> fields) {
    public static Slot whole(Key key) {
        return new Slot(key, List.of());
    }

    /** A part of a slot that has a version of its own, with the values that it is to hold. */
    public record Part(String stampField, Map<String, byte[]> values) {
        public long digest() {
            return Digests.of(values);
        }
    }

    /** Divides a write among the parts of this slot. */
    public List<Part> parts(Map<String, byte[]> values) {
        if (fields.isEmpty()) return List.of(new Part(Stamp.FIELD, values));
        return fields.stream()
                .map(field -> new Part(
                        Stamp.FIELD + field,
                        values.get(field) instanceof byte[] value ? Map.of(field, value) : Map.of()))
                .toList();
    }

    public List<String> stampFields() {
        return parts(Map.of()).stream().map(Part::stampField).toList();
    }
}
