package dev.vitrine.model.catalog;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Says that a record has changed. It carries no data: whoever handles it reads the present state, so order and
 * repetition do not matter.
 *
 * @param dimension the part that changed, or null for all of them
 * @param version the source's, after the change. While the source answers with an older one, it is asked again
 * @param tries how often it has been put off
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Change(
        String kind,
        String id,
        @Nullable String dimension,
        @Nullable String version,
        @Nullable Integer tries) {
    public Change(String kind, String id, @Nullable String dimension) {
        this(kind, id, dimension, null, null);
    }

    public static Change of(RecordId record) {
        return new Change(record.kind(), record.id(), null);
    }

    public static Change of(RecordId record, String dimension) {
        return new Change(record.kind(), record.id(), dimension);
    }

    public int timesPutOff() {
        return tries == null ? 0 : tries;
    }

    public Change putOff() {
        return new Change(kind, id, dimension, version, timesPutOff() + 1);
    }

    /** The same change, with no version to wait for and no history. */
    public Change afresh() {
        return new Change(kind, id, dimension);
    }

    public RecordId record() {
        return new RecordId(kind, id);
    }
}
