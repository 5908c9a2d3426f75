package dev.vitrine.cms.form;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Joins two people's edits of one draft. What only one of them changed is kept. Where both changed the same value, or one
 * removed what the other edited, there is a clash, and a person decides.
 */
public final class Merge {
    /** An empty text stands for a value that was removed. */
    public record Clash(List<String> place, String mine, String theirs) {}

    public record Outcome(Map<String, @Nullable Object> data, List<Clash> clashes) {}

    /** An item of a merged list: its index in each list, or {@link Alignment#NEW} where it is absent. */
    private record Row(int base, int mine, int theirs) {}

    private static final int NONE = Alignment.NEW;

    private final Set<Integer> conceded;
    private final List<Clash> clashes = new ArrayList<>();

    private Merge(Set<Integer> conceded) {
        this.conceded = conceded;
    }

    /** Mine wins a clash, unless {@code conceded} has its index in an earlier outcome. */
    public static Outcome of(
            Field form,
            Map<String, @Nullable Object> base,
            Map<String, @Nullable Object> mine,
            Map<String, @Nullable Object> theirs,
            Set<Integer> conceded) {
        var merge = new Merge(conceded);
        return new Outcome(merge.members(form, List.of(), base, mine, theirs), List.copyOf(merge.clashes));
    }

    private @Nullable Object merge(
            @Nullable Field field,
            List<String> place,
            @Nullable Object base,
            @Nullable Object mine,
            @Nullable Object theirs) {
        if (Objects.equals(base, mine)) return theirs;
        if (Objects.equals(base, theirs) || Objects.equals(mine, theirs)) return mine;
        if (mine instanceof Map<?, ?> my && theirs instanceof Map<?, ?> their && !namesTwoThings(my, their)) {
            return members(field, place, base instanceof Map<?, ?> was ? was : Map.of(), my, their);
        }
        if (mine instanceof List<?> my && theirs instanceof List<?> their) {
            return items(field, place, base instanceof List<?> was ? was : List.of(), my, their);
        }
        clashes.add(new Clash(place, shown(field, mine), shown(field, theirs)));
        return conceded.contains(clashes.size() - 1) ? theirs : mine;
    }

    /** One picture's variants must not end up with another picture, nor one product's badge with another product. */
    private static boolean namesTwoThings(Map<?, ?> mine, Map<?, ?> theirs) {
        boolean pictures = mine.containsKey("srcset") || theirs.containsKey("srcset");
        return Stream.of(Words.ASSET, Words.PRODUCT, pictures ? "url" : Words.ASSET)
                .anyMatch(name -> !Objects.equals(mine.get(name), theirs.get(name)));
    }

    private static String shown(@Nullable Field field, @Nullable Object value) {
        String words =
                Words.of(field, value instanceof Map<?, ?> map && map.containsKey("srcset") ? map.get("url") : value);
        return words.isEmpty() && value != null ? "…" : words;
    }

    private Map<String, @Nullable Object> members(
            @Nullable Field field, List<String> place, Map<?, ?> base, Map<?, ?> mine, Map<?, ?> theirs) {
        Set<Object> names = new LinkedHashSet<>(theirs.keySet());
        names.addAll(mine.keySet());
        Map<String, @Nullable Object> merged = new LinkedHashMap<>();
        for (Object name : names) {
            Field member = field == null ? null : field.member(name);
            Object value = merge(
                    member, Words.toMember(place, member, name), base.get(name), mine.get(name), theirs.get(name));
            if (value != null || (mine.containsKey(name) && theirs.containsKey(name)))
                merged.put(String.valueOf(name), value);
        }
        return merged;
    }

    private List<@Nullable Object> items(
            @Nullable Field field, List<String> place, List<?> base, List<?> mine, List<?> theirs) {
        List<@Nullable Object> merged = new ArrayList<>();
        for (Row row : rows(base, mine, theirs)) {
            Object my = at(mine, row.mine);
            Object their = at(theirs, row.theirs);
            Field item = field == null ? null : field.fieldOf(my != null ? my : their);
            int index = row.mine != NONE ? row.mine : row.theirs;
            Object value = merge(item, Words.toItem(place, item, index), at(base, row.base), my, their);
            if (value != null || (row.mine != NONE && row.theirs != NONE)) merged.add(value);
        }
        return merged;
    }

    /** In the order of whoever reordered, with the other's own items after those that they follow there. */
    private static List<Row> rows(List<?> base, List<?> mine, List<?> theirs) {
        int[] myOrigins = Alignment.of(base, mine);
        int[] theirOrigins = Alignment.of(base, theirs);
        int[] inTheirs = places(theirOrigins, base.size());
        Map<@Nullable Object, Integer> addedByThem = new HashMap<>();
        for (int i = 0; i < theirOrigins.length; i++)
            if (theirOrigins[i] == NONE) addedByThem.putIfAbsent(theirs.get(i), i);
        List<Row> myRows = new ArrayList<>();
        Map<Integer, Row> shared = new HashMap<>();
        for (int i = 0; i < myOrigins.length; i++) {
            int twin = myOrigins[i] != NONE
                    ? inTheirs[myOrigins[i]]
                    : Objects.requireNonNullElse(addedByThem.remove(mine.get(i)), NONE);
            myRows.add(new Row(myOrigins[i], i, twin));
            if (twin != NONE) shared.put(twin, myRows.getLast());
        }
        List<Row> theirRows = IntStream.range(0, theirOrigins.length)
                .mapToObj(i -> shared.getOrDefault(i, new Row(theirOrigins[i], NONE, i)))
                .toList();
        return Alignment.reorders(myOrigins) ? weave(myRows, theirRows) : weave(theirRows, myRows);
    }

    private static List<Row> weave(List<Row> leading, List<Row> other) {
        List<Row> woven = new ArrayList<>();
        Map<Row, List<Row>> followers = new HashMap<>();
        List<Row> current = woven;
        for (Row row : other) {
            if (row.mine != NONE && row.theirs != NONE)
                current = followers.computeIfAbsent(row, _ -> new ArrayList<>());
            else current.add(row);
        }
        for (Row row : leading) {
            woven.add(row);
            woven.addAll(followers.getOrDefault(row, List.of()));
        }
        return woven;
    }

    private static int[] places(int[] origins, int baseSize) {
        int[] places = new int[baseSize];
        Arrays.fill(places, NONE);
        for (int i = 0; i < origins.length; i++) if (origins[i] != NONE) places[origins[i]] = i;
        return places;
    }

    private static @Nullable Object at(List<?> list, int index) {
        return index == NONE ? null : list.get(index);
    }
}
