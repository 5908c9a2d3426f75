package dev.vitrine.catalog;

import java.util.List;

/** Something wrong in the schema, with the keys that lead to it from whatever was being read. */
final class Mistake extends IllegalArgumentException {
    final List<String> path;

    Mistake(String message, String... path) {
        super(message);
        this.path = List.of(path);
    }

    static void unless(boolean sound, String message, String... path) {
        if (!sound) throw new Mistake(message, path);
    }
}
