package dev.vitrine.heterogeneous.atoms;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.heterogeneous.source.Answer;
import dev.vitrine.heterogeneous.source.Sources;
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
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.RestController;

/**
 * Reads one record from its source for a render node that found nothing in the store. It needs neither Redis nor Kafka
 * to answer, and repairs the store by sending a change message, so the record is written as any other. That message
 * overtakes a refill, which is how the records that shoppers look at come back first.
 */
@RestController
class FetchNow implements Origin {
    private static final Logger log = LoggerFactory.getLogger(FetchNow.class);
    private static final int MAX_WRITE_BACKS = 500;

    private final Schema schema;
    private final Sources sources;
    private final Witnesses witnesses;
    private final Lanes lanes;
    private final Semaphore writeBacks = new Semaphore(MAX_WRITE_BACKS);

    FetchNow(Schema schema, Sources sources, Witnesses witnesses, Lanes lanes) {
        this.schema = schema;
        this.sources = sources;
        this.witnesses = witnesses;
        this.lanes = lanes;
    }

    @Override
    public Map<String, byte[]> read(String key) {
        if (!(Key.parse(key) instanceof Key.Views(RecordId id))) throw Refusal.invalid("Only views are fetched here.");
        Kind kind = schema.kind(id.kind());
        Optional<Map<String, @Nullable Object>> record = fetch(id);
        // An id that never existed leaves no trace, or a crawler could fill the store with tombstones.
        if (record.isEmpty()) return Map.of();
        writeBack(id);
        return kind.viewsOf(
                kind.complete(record.get(), kind.parentOf(record.get()).flatMap(this::fetch)));
    }

    private Optional<Map<String, @Nullable Object>> fetch(RecordId id) {
        return switch (sources.fetch(id)) {
            case Answer.Atoms found -> {
                witnesses.note(id, true);
                yield schema.kind(id.kind()).join(found.atoms());
            }
            case Answer.Gone gone when witnesses.vouchFor(gone, id.kind()) -> Optional.empty();
            case Answer.Gone gone ->
                throw cannotTell(id, "The source " + gone.source() + " denies records that it should have.");
            case Answer.Bad bad -> throw cannotTell(id, bad.cause());
            case Answer.Unanswered silence -> throw cannotTell(id, silence.cause());
        };
    }

    private static Refusal cannotTell(RecordId id, String cause) {
        return Refusal.unavailable(id + " cannot be read now. " + cause);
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
