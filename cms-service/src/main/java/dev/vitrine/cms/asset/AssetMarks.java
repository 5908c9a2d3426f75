package dev.vitrine.cms.asset;

import dev.vitrine.model.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code {"$asset": "img/hero.jpg"}} references in a page's data. */
public final class AssetMarks {
    private static final String MARK = "$asset";

    private AssetMarks() {}

    /** Refuses a reference that cannot be one. Its asset need not exist yet. */
    public static void check(Map<String, @Nullable Object> data) {
        var _ = freeze(data, Optional::of);
    }

    /** A copy of the data with each reference replaced by its asset's URL. */
    public static Map<String, @Nullable Object> freeze(
            Map<String, @Nullable Object> data, Function<String, Optional<String>> urls) {
        if (data.containsKey(MARK)) throw Refusal.invalid("A page's data cannot itself be an $asset: give it a name.");
        return members(data, new ArrayList<>(), urls);
    }

    /**
     * Undoes {@link #freeze}. A URL whose asset has been replaced since stays a URL, and so goes on showing the old file.
     */
    public static Map<String, @Nullable Object> thaw(Map<?, ?> frozen, Assets assets) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        frozen.forEach((name, member) -> data.put(String.valueOf(name), thaw(member, "srcset".equals(name), assets)));
        return data;
    }

    private static @Nullable Object thaw(@Nullable Object value, boolean srcset, Assets assets) {
        return switch (value) {
            case String text ->
                assets.referenceTo(text, srcset || text.contains(" "))
                        .<Object>map(path -> Map.of(MARK, path))
                        .orElse(text);
            case Map<?, ?> map -> thaw(map, assets);
            case List<?> list -> {
                List<@Nullable Object> items = new ArrayList<>(list.size());
                for (Object item : list) items.add(thaw(item, false, assets));
                yield items;
            }
            case null, default -> value;
        };
    }

    private static Map<String, @Nullable Object> members(
            Map<?, ?> map, List<Object> place, Function<String, Optional<String>> urls) {
        Map<String, @Nullable Object> frozen = new LinkedHashMap<>();
        map.forEach((name, member) -> frozen.put(String.valueOf(name), at(String.valueOf(name), member, place, urls)));
        return frozen;
    }

    private static @Nullable Object at(
            Object step, @Nullable Object value, List<Object> place, Function<String, Optional<String>> urls) {
        place.add(step);
        Object frozen = switch (value) {
            case Map<?, ?> reference when reference.containsKey(MARK) -> url(reference, place, urls);
            case Map<?, ?> map -> members(map, place, urls);
            case List<?> list -> {
                List<@Nullable Object> items = new ArrayList<>(list.size());
                for (Object item : list) items.add(at(items.size(), item, place, urls));
                yield items;
            }
            case null, default -> value;
        };
        place.removeLast();
        return frozen;
    }

    private static String url(Map<?, ?> reference, List<Object> place, Function<String, Optional<String>> urls) {
        if (reference.size() > 1 || !(reference.get(MARK) instanceof String path)) {
            throw refusal(place, "must stand alone and hold a path, as in {\"$asset\": \"img/hero.jpg\"}");
        }
        return urls.apply(path).orElseThrow(() -> refusal(place, "names " + path + ", and there is no such asset"));
    }

    private static Refusal refusal(List<Object> place, String cause) {
        String pointer = place.stream().map(step -> "/" + step).collect(Collectors.joining());
        return Refusal.invalid("The $asset at " + pointer + " " + cause + ".");
    }
}
