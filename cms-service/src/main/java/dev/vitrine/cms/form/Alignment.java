package dev.vitrine.cms.form;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out which items of a list are which in a later state of it. Items have no ids, so it goes by likeness. */
final class Alignment {
    static final int NEW = -1;

    /** Past so many pairs of changed items, only those that kept their place are compared. */
    private static final long MAX_PAIRS = 40_000;

    private record Pair(int before, int after, int likeness) {}

    private Alignment() {}

    /** For each item of {@code after}, its index in {@code before}, or {@link #NEW}. */
    static int[] of(List<?> before, List<?> after) {
        int[] origins = new int[after.size()];
        Arrays.fill(origins, NEW);
        boolean[] taken = new boolean[before.size()];
        Map<@Nullable Object, Deque<Integer>> places = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            taken[i] = i < after.size() && Objects.equals(before.get(i), after.get(i));
            if (taken[i]) origins[i] = i;
            else places.computeIfAbsent(before.get(i), _ -> new ArrayDeque<>()).add(i);
        }
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] == NEW && places.get(after.get(i)) instanceof Deque<Integer> equal && !equal.isEmpty()) {
                origins[i] = equal.remove();
                taken[origins[i]] = true;
            }
        }
        for (Pair pair : likelyPairs(before, after, origins, taken)) {
            if (origins[pair.after] != NEW || taken[pair.before]) continue;
            origins[pair.after] = pair.before;
            taken[pair.before] = true;
        }
        return origins;
    }

    /** Whether the items that were there before are in another order. */
    static boolean reorders(int[] origins) {
        int[] kept = Arrays.stream(origins).filter(origin -> origin != NEW).toArray();
        return IntStream.range(1, kept.length).anyMatch(i -> kept[i] < kept[i - 1]);
    }

    private static List<Pair> likelyPairs(List<?> before, List<?> after, int[] origins, boolean[] taken) {
        int[] gone = IntStream.range(0, taken.length).filter(i -> !taken[i]).toArray();
        int[] come = IntStream.range(0, origins.length)
                .filter(i -> origins[i] == NEW)
                .toArray();
        boolean few = (long) gone.length * come.length <= MAX_PAIRS;
        List<Pair> pairs = new ArrayList<>();
        for (int now : come) {
            for (int was : few ? gone : new int[] {now}) {
                if (was >= taken.length) continue;
                int likeness = likeness(before.get(was), after.get(now));
                if (likeness > 0 || (likeness == 0 && was == now)) pairs.add(new Pair(was, now, likeness));
            }
        }
        pairs.sort(Comparator.comparingInt((Pair pair) -> -pair.likeness)
                .thenComparingInt(pair -> Math.abs(pair.before - pair.after)));
        return pairs;
    }

    /** How many members are equal; or negative for sections of two kinds, or two products. */
    private static int likeness(@Nullable Object one, @Nullable Object other) {
        if (!(one instanceof Map<?, ?> was) || !(other instanceof Map<?, ?> now)) return 0;
        if (!Objects.equals(was.get(Field.TYPE), now.get(Field.TYPE))
                || !Objects.equals(was.get(Words.PRODUCT), now.get(Words.PRODUCT))) return -1;
        return (int) was.entrySet().stream()
                .filter(member -> Objects.equals(member.getValue(), now.get(member.getKey())))
                .count();
    }
}
