package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import java.util.List;
import org.springframework.stereotype.Component;

/** The rules for a record on its way in, whichever way that is. */
@Component
final class Intake {
    static final String ID = "id";

    private static final List<String> HTML = List.of("intro", "introMobile");

    private final Schema schema;
    private final CatalogLimits limits;

    record Admitted(RecordId id, String json) {}

    Intake(Schema schema, CatalogLimits limits) {
        this.schema = schema;
        this.limits = limits;
    }

    /** Makes ids text, and HTML harmless. The fields may be a whole record, or a patch. */
    Admitted admit(String kind, Fields fields) {
        fields.turnNumberIntoText(ID);
        schema.kind(kind).references().values().forEach(fields::turnNumberIntoText);
        if (!(fields.text(ID) instanceof String id)) {
            throw Refusal.invalid("A record needs an \"id\" that is a string or a number.");
        }
        for (String name : HTML) {
            if (fields.text(name) instanceof String html) fields.putText(name, ProductHtml.sanitise(html));
            else if (fields.has(name)) throw Refusal.invalid("\"" + name + "\" must be a string of HTML.");
        }
        return new Admitted(new RecordId(kind, id), withinLimit(fields.json()));
    }

    String withinLimit(String json) {
        int limit = limits.recordBytes();
        if (json.length() > limit / 3 && json.getBytes(UTF_8).length > limit) {
            throw Refusal.tooLarge(limits.recordTooLarge());
        }
        return json;
    }
}
