package dev.vitrine.model.catalog;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Says that a record has changed. It carries no data: whoever handles it reads the present state, so order and
 * repetition do not matter.
 *
 * @param dimension the part that changed, or null for all of them
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Change(String kind, String id, @Nullable String dimension) {
    public static Change of(RecordId record) {
        return new Change(record.kind(), record.id(), null);
    }

    public static Change of(RecordId record, String dimension) {
        return new Change(record.kind(), record.id(), dimension);
    }

    public RecordId record() {
        return new RecordId(kind, id);
    }
}
