package dev.vitrine.cms.catalog;

import dev.vitrine.model.catalog.RecordId;
import org.jspecify.annotations.Nullable;

/** One thing to do to one record. */
@SuppressWarnings("ArrayRecordComponent")
record Edit(RecordId record, Action action, byte[] json) {
    enum Action {
        REPLACE,
        /** Applies a merge patch to a record that must exist. */
        PATCH,
        /** Applies a merge patch, and creates the record if need be. */
        MERGE,
        /** Adds only the fields that the record lacks, and creates it if need be. */
        FILL,
        DELETE
    }

    /** The record afterwards. Null, here and in {@code old}, is one that does not exist. */
    byte @Nullable [] applyTo(byte @Nullable [] old) {
        return switch (action) {
            case REPLACE -> json;
            case PATCH -> {
                if (old == null) throw Catalog.noSuch(record);
                yield Fields.of(old).patch(Fields.of(json)).bytes();
            }
            case MERGE ->
                (old == null ? new Fields() : Fields.of(old))
                        .patch(Fields.of(json))
                        .bytes();
            case FILL ->
                old == null ? json : Fields.of(old).fill(Fields.of(json)).bytes();
            case DELETE -> null;
        };
    }
}
