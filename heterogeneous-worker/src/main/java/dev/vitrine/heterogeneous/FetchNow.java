package dev.vitrine.heterogeneous;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.lanes.Lanes;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Key;
import dev.vitrine.model.Origin;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.web.bind.annotation.RestController;

/**
 * Reads one record from its source for a render node that found nothing in the store. It needs neither Redis nor Kafka
 * to answer, and repairs the store by sending a change message, so the record is written as any other.
 */
@RestController
class FetchNow implements Origin {
    private static final Logger log = LoggerFactory.getLogger(FetchNow.class);
    private static final int MAX_WRITE_BACKS = 500;

    private final Schema schema;
    private final Sources sources;
    private final Lanes lanes;
    private final Semaphore writeBacks = new Semaphore(MAX_WRITE_BACKS);

    FetchNow(Schema schema, Sources sources, Lanes lanes) {
        this.schema = schema;
        this.sources = sources;
        this.lanes = lanes;
    }

    @Override
    public Map<String, byte[]> read(String key) {
        if (!(Key.parse(key) instanceof Key.Views(RecordId id))) throw Refusal.invalid("Only views are fetched here.");
        Kind kind = schema.kind(id.kind());
        Optional<Map<String, @Nullable Object>> record = fetch(id, kind);
        // An id that never existed leaves no trace, or a crawler could fill the store with tombstones.
        if (record.isPresent()) writeBack(id);
        return record.map(kind::viewsOf).orElse(Map.of());
    }

    private Optional<Map<String, @Nullable Object>> fetch(RecordId id, Kind kind) {
        try {
            return requireNonNull(sources.fetch(List.of(new Sources.Wanted(id, kind.dimensions())))
                    .get(id));
        } catch (CompletionException e) {
            throw Refusal.unavailable(
                    "The source of " + id + " does not answer: " + NestedExceptionUtils.getMostSpecificCause(e));
        }
    }

    /** One that is dropped costs only time: the refill, or the next fetch, repairs the same record. */
    private void writeBack(RecordId id) {
        if (!writeBacks.tryAcquire()) return;
        Thread.startVirtualThread(() -> {
            try {
                lanes.send(Topic.CHANGES, Lane.NORMAL, List.of(Change.of(id)));
            } catch (RuntimeException e) {
                log.debug("{} was not written back.", id, e);
            } finally {
                writeBacks.release();
            }
        });
    }
}
