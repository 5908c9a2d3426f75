package dev.vitrine.cms;

import dev.vitrine.model.Refusal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A part of a long list.
 *
 * @param next what to send as {@code after} for the next part, or null on the last
 */
public record Listing<T>(List<T> items, @Nullable String next) {
    /** The most items in one answer, and how many it has unless fewer are asked for. */
    public static final int MAX = 1000;

    /** {@code first} is given how many items to fetch. */
    public static <T> Listing<T> of(
            @Nullable Integer limit, Function<Integer, List<T>> first, Function<T, String> key) {
        int size = size(limit);
        List<T> found = first.apply(size + 1);
        return found.size() > size
                ? new Listing<>(found.subList(0, size), key.apply(found.get(size - 1)))
                : new Listing<>(found, null);
    }

    public static int size(@Nullable Integer limit) {
        if (limit == null) return MAX;
        if (limit < 1 || limit > MAX) throw Refusal.invalid("The limit must be from 1 to " + MAX + ".");
        return limit;
    }
}
