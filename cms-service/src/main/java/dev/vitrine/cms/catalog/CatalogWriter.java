package dev.vitrine.cms.catalog;

import static dev.vitrine.cms.catalog.CatalogMapper.key;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.catalog.CatalogMapper.Row;
import dev.vitrine.cms.catalog.CatalogMapper.Words;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/**
 * Applies edits and records their changes in one transaction, a hundred records to a statement.
 *
 * <p>Records are first read with no lock, so that an import holds up nobody who edits a record that it leaves as it is.
 * Those that would change are read again under a lock, and new ones are inserted in a way that fails if somebody else
 * got there first. So each edit is applied to the record's latest state, and the changes announced are the real ones.
 */
@Component
final class CatalogWriter {
    private static final int EDITS_AT_ONCE = 100;
    private static final int BYTES_AT_ONCE = 1 << 20;

    private final Schema schema;
    private final CatalogLimits limits;
    private final CatalogMapper mapper;
    private final CatalogOutbox outbox;
    private final Transactions transactions;

    /** {@code words} is null if the record is found by the same ones as before. */
    private record Outcome(
            Row row, List<Change> changes, @Nullable Words words) {}

    CatalogWriter(
            Schema schema,
            CatalogLimits limits,
            CatalogMapper mapper,
            CatalogOutbox outbox,
            Transactions transactions) {
        this.schema = schema;
        this.limits = limits;
        this.mapper = mapper;
        this.outbox = outbox;
        this.transactions = transactions;
    }

    /** {@code edits} hands each edit to its argument, and is called again if the transaction has to start again. */
    void write(Lane lane, Consumer<Consumer<Edit>> edits) {
        transactions.run(() -> {
            var chunk = new Chunk(lane);
            edits.accept(chunk::add);
            chunk.flush();
        });
        outbox.sendSoon(lane);
    }

    /** The dimensions that differ. A record that comes or goes, or differs in all, needs only one message. */
    private static List<Change> changes(Kind kind, RecordId record, byte @Nullable [] before, byte @Nullable [] after) {
        if (Arrays.equals(before, after)) return List.of();
        if (before == null || after == null) return List.of(Change.of(record));
        List<Change> changes = Fields.of(before).differences(Fields.of(after)).stream()
                .map(kind::dimensionOf)
                .distinct()
                .map(dimension -> Change.of(record, dimension))
                .toList();
        return changes.size() == kind.dimensions().size() ? List.of(Change.of(record)) : changes;
    }

    /** Edits to records of one kind. */
    private final class Chunk {
        private final Lane lane;
        private final Map<String, List<Edit>> editsById = new LinkedHashMap<>();
        private String kind = "";
        private int bytes;

        Chunk(Lane lane) {
            this.lane = lane;
        }

        void add(Edit edit) {
            // A record's edits stay together, so that only what they come to is announced.
            boolean full = editsById.size() >= EDITS_AT_ONCE || bytes > BYTES_AT_ONCE;
            boolean continues = editsById.containsKey(edit.record().id()) && bytes < 8 * BYTES_AT_ONCE;
            if (!edit.record().kind().equals(kind) || (full && !continues)) flush();
            kind = edit.record().kind();
            editsById
                    .computeIfAbsent(edit.record().id(), _ -> new ArrayList<>())
                    .add(edit);
            bytes += edit.json().length;
        }

        void flush() {
            List<String> existing = insertNew();
            if (!existing.isEmpty()) {
                Map<String, byte @Nullable []> locked = read(existing, true);
                save(existing.stream().map(id -> outcome(id, locked.get(id))).toList(), true);
            }
            editsById.clear();
            bytes = 0;
        }

        /** Returns the ids of the other records that would change. */
        private List<String> insertNew() {
            if (editsById.isEmpty()) return List.of();
            Map<String, byte @Nullable []> seen = read(editsById.keySet(), false);
            List<Outcome> created = new ArrayList<>();
            List<String> existing = new ArrayList<>();
            for (String id : editsById.keySet()) {
                byte[] before = seen.get(id);
                if (!seen.containsKey(id)) created.add(outcome(id, null));
                else if (!Arrays.equals(before, after(id, before))) existing.add(id);
            }
            try {
                save(created, false);
                return List.copyOf(existing);
            } catch (DuplicateKeyException _) {
                // Rows are never removed, so each time fewer are new.
                return insertNew();
            }
        }

        private Map<String, byte @Nullable []> read(Collection<String> ids, boolean lock) {
            Map<String, byte @Nullable []> bodies = new HashMap<>();
            mapper.find(key(kind), ids.stream().map(CatalogMapper::key).toList(), lock)
                    .forEach(row -> bodies.put(row.id(), row.body()));
            return bodies;
        }

        private byte @Nullable [] after(String id, byte @Nullable [] before) {
            byte[] body = before;
            for (Edit edit : editsById.getOrDefault(id, List.of())) body = edit.applyTo(body);
            return body;
        }

        private Outcome outcome(String id, byte @Nullable [] before) {
            var record = new RecordId(kind, id);
            byte[] after = after(id, before);
            if (after != null && after.length > limits.recordBytes()) {
                throw Refusal.tooLarge(record + " would grow too large. " + limits.recordTooLarge());
            }
            String words = SearchWords.of(id, after);
            return new Outcome(
                    new Row(key(id), after),
                    changes(schema.kind(kind), record, before, after),
                    words.equals(SearchWords.of(id, before)) ? null : new Words(key(id), words));
        }

        private void save(List<Outcome> outcomes, boolean overwrite) {
            List<Row> rows = new ArrayList<>();
            List<Change> changes = new ArrayList<>();
            int size = 0;
            for (Outcome outcome : outcomes) {
                if (outcome.changes().isEmpty()) continue;
                // Small edits to large records are more than one statement can carry.
                if (overwrite && size > BYTES_AT_ONCE) {
                    mapper.write(key(kind), List.copyOf(rows), true);
                    rows.clear();
                    size = 0;
                }
                rows.add(outcome.row());
                changes.addAll(outcome.changes());
                if (outcome.row().body() instanceof byte[] body) size += body.length;
            }
            if (!rows.isEmpty()) mapper.write(key(kind), rows, overwrite);
            List<Words> words = outcomes.stream()
                    .map(Outcome::words)
                    .filter(Objects::nonNull)
                    .toList();
            if (!words.isEmpty()) mapper.writeWords(key(kind), words, overwrite);
            outbox.add(lane, changes);
        }
    }
}
