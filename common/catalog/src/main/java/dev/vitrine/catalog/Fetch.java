package dev.vitrine.catalog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.vitrine.model.catalog.RecordId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;

/**
 * How records, or one dimension of them, are read from a source: with a {@code query}, a {@code get} or a {@code post}.
 *
 * @param items where the record, or the array of them, stands in an HTTP answer
 * @param notFound where an answer lists the ids that do not exist
 * @param absentIsGone whether an id that a batch's answer leaves out does not exist
 * @param children by the field that their rows become
 * @param shape the fields to keep and to rename
 */
public record Fetch(
        String from,
        @Nullable String query,
        @Nullable String get,
        @Nullable String post,
        int batch,
        JsonPointer items,
        JsonPointer id,
        @Nullable JsonPointer version,
        @Nullable JsonPointer notFound,
        boolean absentIsGone,
        Map<String, String> children,
        View shape) {
    /** The column of a child query that holds the record's id. */
    public static final String PARENT = "parent";

    @JsonCreator
    static Fetch declared(
            @Nullable String from,
            @Nullable String query,
            @Nullable String get,
            @Nullable String post,
            @Nullable Integer batch,
            @Nullable String items,
            @Nullable String id,
            @Nullable String version,
            @Nullable String notFound,
            @Nullable Boolean absentIsGone,
            @Nullable Map<String, String> children,
            @Nullable List<String> fields,
            @Nullable Map<String, String> picks) {
        if (from == null) throw new Mistake("`fetch` needs `from`, the name of a source");
        Mistake.unless(
                Stream.of(query, get, post).filter(Objects::nonNull).count() == 1,
                "`fetch` needs one of `query`, `get` and `post`");
        Mistake.unless(query == null || query.contains(":ids"), "the query needs `IN (:ids)`", "query");
        Mistake.unless(
                get == null || get.matches("/[^{}\\s]*\\{ids?}[^{}\\s]*"),
                "`get` must be a path with either {id} or {ids}",
                "get");
        Mistake.unless(post == null || post.matches("/[^{}\\s]*"), "`post` must be a path", "post");
        Mistake.unless(children == null || query != null, "`children` go with a `query`", "children");
        Map<String, String> queries = requireNonNullElse(children, Map.of());
        queries.forEach((field, child) -> Mistake.unless(
                child != null && child.contains(":ids") && child.contains(PARENT),
                "a child's query needs `IN (:ids)`, and a column named " + PARENT,
                "children",
                field));
        int size = Source.positive(batch, RecordId.MAX_PER_CALL, "batch");
        return new Fetch(
                from,
                query,
                get,
                post,
                get != null && get.contains("{id}") ? 1 : size,
                View.pointer(requireNonNullElse(items, ""), "items"),
                View.pointer(requireNonNullElse(id, "/id"), "id"),
                version == null ? null : View.pointer(version, "version"),
                notFound == null ? null : View.pointer(notFound, "notFound"),
                Objects.equals(absentIsGone, true),
                queries,
                View.picking(fields, picks));
    }

    /** Whether each call names one id in its URL, so that a 404 is about that record. */
    public boolean isSingle() {
        return get != null && get.contains("{id}");
    }
}
