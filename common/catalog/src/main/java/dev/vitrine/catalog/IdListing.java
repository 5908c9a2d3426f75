package dev.vitrine.catalog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;

/**
 * How all of a kind's ids are listed, a page at a time.
 *
 * @param start what {@code after} is for the first page
 * @param next where an answer gives {@code after} for the next page. Without it, that is the page's last id
 */
public record IdListing(
        String from,
        @Nullable String query,
        @Nullable String get,
        String start,
        JsonPointer items,
        JsonPointer id,
        @Nullable JsonPointer next) {
    @JsonCreator
    static IdListing declared(
            @Nullable String from,
            @Nullable String query,
            @Nullable String get,
            @Nullable String start,
            @Nullable String items,
            @Nullable String id,
            @Nullable String next) {
        if (from == null) throw new Mistake("`list` needs `from`, the name of a source");
        Mistake.unless((query == null) != (get == null), "`list` needs either `query` or `get`");
        Mistake.unless(query == null || query.contains(":after"), "the query needs `id > :after`", "query");
        Mistake.unless(
                get == null || get.matches("/[^{}\\s]*\\{(after|page)}[^{}\\s]*"),
                "`get` must be a path with either {after} or {page}",
                "get");
        return new IdListing(
                from,
                query,
                get,
                requireNonNullElse(start, get != null && get.contains("{page}") ? "1" : ""),
                View.pointer(requireNonNullElse(items, ""), "items"),
                View.pointer(requireNonNullElse(id, "/id"), "id"),
                next == null ? null : View.pointer(next, "next"));
    }
}
