package dev.vitrine.catalog;

import dev.vitrine.model.catalog.RecordId;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Where a model's records come from: a render node's read chain, or the CMS's own tables. */
public interface Records {
    /** One view of a record, which the caller must not change; empty if it does not exist. Fails if that is unknown. */
    CompletableFuture<Optional<Map<String, @Nullable Object>>> view(RecordId id, String view);
}
