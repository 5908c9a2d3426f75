package dev.vitrine.cms.catalog;

import static dev.vitrine.cms.catalog.CatalogMapper.key;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.catalog.CatalogMapper.Row;
import dev.vitrine.cms.catalog.Edit.Action;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The built-in catalogue. Each method stores all that it was given, or nothing. */
@Service
public final class Catalog {
    /** A request with more records is bulk, and takes the refresh lane. */
    private static final int SMALL = 100;

    private static final int BULK_WAIT_SECONDS = 60;

    private final Schema schema;
    private final CatalogLimits limits;
    private final Intake intake;
    private final CatalogMapper mapper;
    private final CatalogWriter writer;
    /** Bulk requests take turns, to leave database connections for edits, fetches and publishing. */
    private final Semaphore bulkTurns = new Semaphore(2, true);

    /** Records as JSON. {@code next} is null on the last page. */
    public record Found(List<String> records, @Nullable String next) {}

    Catalog(Schema schema, CatalogLimits limits, Intake intake, CatalogMapper mapper, CatalogWriter writer) {
        this.schema = schema;
        this.limits = limits;
        this.intake = intake;
        this.mapper = mapper;
        this.writer = writer;
    }

    static Refusal noSuch(RecordId record) {
        return Refusal.notFound("The catalogue has no " + record.kind() + " with the id \"" + record.id() + "\".");
    }

    /** The record as JSON. */
    public Optional<String> find(RecordId record) {
        schema.kind(record.kind());
        return mapper.find(key(record.kind()), List.of(key(record.id())), false).stream()
                .findFirst()
                .map(Row::json);
    }

    /** The records whose ids follow {@code after}, in the order of their bytes. */
    List<Row> page(String kind, String after, int limit) {
        schema.kind(kind);
        return mapper.page(key(kind), key(after), limit);
    }

    /**
     * The records whose title, name, id or SKUs hold every word of the query, in the order of their ids. An empty
     * query finds all.
     *
     * @param after empty, or the {@code next} of the page before
     */
    public Found search(String kind, String query, String after, int limit) {
        schema.kind(kind);
        List<String> patterns = SearchWords.patterns(query);
        List<Row> rows = patterns.isEmpty()
                ? page(kind, after, limit + 1)
                : withBodies(kind, mapper.search(key(kind), patterns, key(after), limit + 1));
        return new Found(
                rows.stream()
                        .limit(limit)
                        .map(Row::json)
                        .filter(Objects::nonNull)
                        .toList(),
                rows.size() > limit ? rows.get(limit - 1).id() : null);
    }

    private List<Row> withBodies(String kind, List<Row> ids) {
        if (ids.isEmpty()) return ids;
        return mapper.find(key(kind), ids.stream().map(Row::idBytes).toList(), false).stream()
                .sorted(Comparator.comparing(Row::idBytes, Arrays::compareUnsigned))
                .toList();
    }

    /** Replaces a record for each line, in the order of the lines, and returns how many there were. */
    long replace(String kind, InputStream jsonLines) throws IOException {
        schema.kind(kind);
        try (Batch batch = newBatch()) {
            JsonLines.read(jsonLines, limits, line -> batch.replace(kind, line));
            if (batch.size() > SMALL) storeBulk(batch, _ -> {});
            else writer.write(Lane.NORMAL, batch::forEach);
            return batch.size();
        }
    }

    void patch(RecordId record, String mergePatch) {
        Fields.checked(mergePatch);
        var id = new Fields();
        id.putText(Intake.ID, record.id());
        Fields patch = Fields.of(Fields.compact(mergePatch)).fill(id);
        patch.turnNumberIntoText(Intake.ID);
        if (!record.id().equals(patch.text(Intake.ID))) {
            throw Refusal.invalid("A record's id cannot change. Store it under the new id, and delete this one.");
        }
        apply(new Edit(record, Action.PATCH, intake.admit(record.kind(), patch).json()));
    }

    /** Replaces a record, unless it is no longer {@code before}, which is null for a new one. */
    void swap(RecordId record, @Nullable String before, Fields after) {
        byte[] json = intake.admit(record.kind(), after).json();
        apply(new Edit(record, Action.SWAP, json, before == null ? null : before.getBytes(UTF_8)));
    }

    /** Hands over each record as JSON, holding no connection meanwhile. */
    public void forEach(String kind, Consumer<String> records) {
        for (String after = ""; after != null; ) {
            Found found = search(kind, "", after, SMALL);
            found.records().forEach(records);
            after = found.next();
        }
    }

    /** None, if the schema has no such kind. */
    List<Row> firstOf(String kind, int limit) {
        return mapper.page(key(kind), key(""), limit);
    }

    /** Does nothing if there is no such record. */
    void delete(RecordId record) {
        schema.kind(record.kind());
        apply(new Edit(record, Action.DELETE, new byte[0]));
    }

    private void apply(Edit edit) {
        writer.write(Lane.NORMAL, edits -> edits.accept(edit));
    }

    public Batch newBatch() {
        return new Batch(intake);
    }

    /** Stores the batch, and announces its changes on the refresh lane. {@code progress} hears how many edits are done. */
    public void storeBulk(Batch batch, LongConsumer progress) {
        if (!takeBulkTurn()) throw Refusal.unavailable("Other imports are still being stored. Nothing was stored.");
        try {
            writer.write(Lane.REFRESH, edits -> {
                var done = new AtomicLong();
                batch.forEach(edits.andThen(_ -> progress.accept(done.incrementAndGet())));
            });
        } finally {
            bulkTurns.release();
        }
    }

    private boolean takeBulkTurn() {
        try {
            return bulkTurns.tryAcquire(BULK_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
