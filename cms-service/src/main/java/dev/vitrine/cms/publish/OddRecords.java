package dev.vitrine.cms.publish;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a few records that between them show every shape in the catalogue: a field that is missing, empty, zero, very
 * long, or a number sent as text. Those are what templates break on, and the first ten records seldom have them.
 */
final class OddRecords {
    static final int MAX = 40;
    private static final int MAX_SHAPES = 2000;
    private static final int MAX_PATHS = 300;
    private static final int DEPTH = 3;
    private static final Pattern NUMERIC = Pattern.compile("-?[0-9]+([.,][0-9]+)?");

    /** A null {@code shape} says only that the path is there. */
    private record Trait(String path, @Nullable String shape) {}

    private final Predicate<String> isShown;
    private final Map<Set<Trait>, String> firstOfShape = new LinkedHashMap<>();
    private final Set<String> paths = new HashSet<>();

    OddRecords(Predicate<String> isShown) {
        this.isShown = isShown;
    }

    void consider(String id, Map<String, @Nullable Object> record) {
        if (firstOfShape.size() >= MAX_SHAPES) return;
        Set<Trait> traits = new HashSet<>();
        collect(record, "", DEPTH, traits);
        if (!firstOfShape.containsKey(traits) && isShown.test(id)) firstOfShape.put(traits, id);
    }

    /** Each in turn is the one with the most traits that none before it has. */
    List<String> choose() {
        Map<String, Set<Trait>> unseen = new LinkedHashMap<>();
        firstOfShape.forEach((traits, id) -> {
            Set<Trait> all = new HashSet<>(traits);
            paths.stream()
                    .filter(path -> !traits.contains(new Trait(path, null)))
                    .forEach(path -> all.add(new Trait(path, "missing")));
            unseen.put(id, all);
        });
        List<String> chosen = new ArrayList<>();
        while (chosen.size() < MAX && !unseen.isEmpty()) {
            String oddest = Collections.max(
                            unseen.entrySet(),
                            Comparator.comparingInt(entry -> entry.getValue().size()))
                    .getKey();
            Set<Trait> covered = requireNonNull(unseen.remove(oddest));
            chosen.add(oddest);
            unseen.values().forEach(traits -> traits.removeAll(covered));
            unseen.values().removeIf(Set::isEmpty);
        }
        return chosen;
    }

    private void collect(@Nullable Object value, String path, int depth, Set<Trait> traits) {
        if (paths.size() >= MAX_PATHS && !paths.contains(path)) return;
        paths.add(path);
        traits.add(new Trait(path, null));
        traits.add(new Trait(path, shape(value)));
        if (depth == 0) return;
        if (value instanceof Map<?, ?> map)
            map.forEach((name, member) -> collect(member, path + "/" + name, depth - 1, traits));
        if (value instanceof List<?> list) list.forEach(member -> collect(member, path + "[]", depth - 1, traits));
    }

    private static String shape(@Nullable Object value) {
        return switch (value) {
            case null -> "null";
            case Number number -> "number " + Math.signum(number.doubleValue());
            case String text when text.isBlank() -> "blank";
            case String text when text.length() > 200 -> "long text";
            case String text when NUMERIC.matcher(text).matches() -> "number as text";
            case String text -> text.chars().anyMatch(c -> c > 0x2FFF) ? "wide text" : "text";
            case List<?> list -> list.size() > 20 ? "long list" : "list of " + Math.min(list.size(), 2);
            case Map<?, ?> map -> map.isEmpty() ? "empty object" : "object";
            default -> value.toString();
        };
    }
}
