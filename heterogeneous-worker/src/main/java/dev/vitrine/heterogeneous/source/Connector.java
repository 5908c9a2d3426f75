package dev.vitrine.heterogeneous.source;

import dev.vitrine.catalog.Fetch;
import dev.vitrine.catalog.IdListing;
import dev.vitrine.catalog.View;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.catalog.Upstream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;

/** Speaks one source's protocol. Each method makes one call, and throws if the source does not answer it. */
interface Connector extends AutoCloseable {
    /** An id that the answer does not speak of is left out. {@code fetch} is null for the built-in catalogue. */
    Map<String, Answer> fetch(String kind, @Nullable Fetch fetch, List<String> dimensions, List<String> ids);

    /** {@code after} is null for the first page. */
    Upstream.Ids list(String kind, @Nullable IdListing listing, @Nullable String after);

    @Override
    default void close() {}

    /** An id or a version as text, whichever type the source has for it. */
    static @Nullable String text(@Nullable Object value) {
        return switch (value) {
            case String text -> text;
            case BigDecimal number when Math.abs(number.scale()) <= RecordId.MAX_LENGTH -> number.toPlainString();
            case Number number -> number.toString();
            case null, default -> null;
        };
    }

    /** Files an item under its id, if that was asked for exactly: a database also takes {@code 007} for {@code 7}. */
    static void file(Fetch fetch, Map<String, @Nullable Object> item, Set<String> ids, Map<String, Answer> answers) {
        String id = text(View.at(item, fetch.id()));
        if (id == null) throw SourceFailure.ofRequest("gave a record with no id at " + fetch.id());
        if (!ids.contains(id)) return;
        answers.merge(id, item(fetch, item), (_, _) -> new Answer.Bad("The source gave this record twice."));
    }

    static Answer item(Fetch fetch, Map<String, @Nullable Object> item) {
        return new Answer.Item(
                fetch.shape().of(item), fetch.version() instanceof JsonPointer at ? text(View.at(item, at)) : null);
    }
}
