package dev.vitrine.cms.files;

import dev.vitrine.cms.catalog.Fields;
import dev.vitrine.cms.catalog.Spool;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import java.io.IOException;
import java.util.List;

/** The products of a file in which each stands whole in one place. An id that stands twice is a problem. */
final class WholeRecords implements AutoCloseable {
    private final Import result;
    private final Spool records = new Spool();
    private String lastId = "";
    private long lastRow;

    private record Entry(long row, String json, List<String> cleared) {}

    WholeRecords(Import result) {
        this.result = result;
    }

    /** {@code cleared} names the fields that the product is to lose. */
    void add(long row, Fields fields, List<String> cleared) {
        fields.turnNumberIntoText("id");
        if (!(fields.text("id") instanceof String id) || !RecordId.isValid(id)) {
            throw Refusal.invalid(
                    "A product needs an \"id\": a number, or a text of up to " + RecordId.MAX_LENGTH + " characters.");
        }
        records.add(id, Json.write(new Entry(row, fields.json(), cleared)));
    }

    void finish() {
        records.forEach((id, bytes) -> {
            Entry entry = Json.read(bytes, Entry.class);
            if (id.equals(lastId)) {
                result.problems()
                        .add(
                                entry.row(),
                                "id",
                                "%s already belongs to the product in row %d.".formatted(Problem.quote(id), lastRow));
                return;
            }
            lastId = id;
            lastRow = entry.row();
            try {
                result.set(entry.row(), Fields.of(entry.json()), entry.cleared());
            } catch (Refusal refusal) {
                result.problems().add(entry.row(), null, refusal.getMessage());
            }
        });
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}
