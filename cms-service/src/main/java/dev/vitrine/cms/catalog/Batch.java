package dev.vitrine.cms.catalog;

import dev.vitrine.cms.catalog.Edit.Action;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.RecordId;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checked records that wait to be stored together. Gathering them first means that bad input changes nothing, and that
 * no transaction waits for a slow upload.
 */
public final class Batch implements AutoCloseable {
    private static final List<Action> ACTIONS = List.of(Action.values());

    private final Intake intake;
    /** Each value is JSON, and one more byte for the action. */
    private final Spool spool = new Spool();

    private long size;

    Batch(Intake intake) {
        this.intake = intake;
    }

    void replace(String kind, String json) {
        add(Action.REPLACE, kind, json);
    }

    /**
     * Sets these fields, removes those that are null, and leaves the record's others.
     *
     * @return the record that this makes where there is none yet
     */
    public Fields merge(String kind, Map<String, @Nullable Object> fields) {
        byte[] patch = add(Action.MERGE, kind, Json.MAPPER.writeValueAsString(fields));
        return new Fields().patch(Fields.of(patch));
    }

    /** Sets these checked fields just as they are, removes the cleared ones, and leaves the record's others. */
    public Fields set(String kind, Fields fields, List<String> cleared) {
        Intake.Admitted record = intake.admit(kind, fields);
        add(Action.SET, record.id(), record.json());
        var removal = new Fields();
        cleared.forEach(name -> removal.put(name, Json.MAPPER.nullNode()));
        add(Action.MERGE, record.id(), removal.bytes());
        return fields;
    }

    /** Makes sure that the record exists and has these fields. It changes no field that the record has. */
    public void fill(String kind, Map<String, String> fields) {
        add(Action.FILL, kind, Json.MAPPER.writeValueAsString(fields));
    }

    public void delete(String kind, String id) {
        add(Action.DELETE, new RecordId(kind, id), new byte[0]);
    }

    private byte[] add(Action action, String kind, String json) {
        Intake.Admitted record = intake.admit(kind, Fields.checked(json));
        add(action, record.id(), record.json());
        return record.json();
    }

    private void add(Action action, RecordId record, byte[] json) {
        byte[] entry = Arrays.copyOf(json, json.length + 1);
        entry[json.length] = (byte) ACTIONS.indexOf(action);
        spool.add(record.toString(), entry);
        size++;
    }

    /** The number of edits. */
    public long size() {
        return size;
    }

    /** In the order of their ids, so that two batches take their locks in the same order. */
    void forEach(Consumer<Edit> edits) {
        spool.forEach((key, entry) -> {
            int last = entry.length - 1;
            edits.accept(new Edit(RecordId.parse(key), ACTIONS.get(entry[last]), Arrays.copyOf(entry, last)));
        });
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
