package dev.vitrine.cms.catalog;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One thing to do to one record. */
@SuppressWarnings("ArrayRecordComponent")
record Edit(RecordId record, Action action, byte[] json, byte @Nullable [] expected) {
    Edit(RecordId record, Action action, byte[] json) {
        this(record, action, json, null);
    }

    enum Action {
        REPLACE,
        /** Applies a merge patch to a record that must exist. */
        PATCH,
        /** Applies a merge patch, and creates the record if need be. */
        MERGE,
        /** Adds only the fields that the record lacks, and creates it if need be. */
        FILL,
        /** Sets its fields just as they are, leaves the others, and creates the record if need be. */
        SET,
        /** Replaces a record that must still be the expected one. */
        SWAP,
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
            case SET -> old == null ? json : Fields.of(old).set(Fields.of(json)).bytes();
            case SWAP -> {
                if (Arrays.equals(old, expected)) yield json;
                throw Refusal.conflict(record + " was changed at this very moment. Save it again.");
            }
            case DELETE -> null;
        };
    }
}
