package dev.vitrine.cms.catalog;

import dev.vitrine.catalog.ProductHtml;
import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The rules for a record on its way in, whichever way that is. */
@Component
final class Intake {
    static final String ID = "id";

    private final Schema schema;
    private final CatalogLimits limits;

    @SuppressWarnings("ArrayRecordComponent")
    record Admitted(RecordId id, byte[] json) {}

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
        for (String name : schema.html()) {
            if (fields.text(name) instanceof String html) fields.putText(name, ProductHtml.sanitise(html));
            else if (fields.has(name)) throw Refusal.invalid("\"" + name + "\" must be a string of HTML.");
        }
        if (kind.equals("product")) wrapAddresses(fields);
        byte[] json = fields.bytes();
        if (json.length > limits.recordBytes()) throw Refusal.tooLarge(limits.recordTooLarge());
        return new Admitted(new RecordId(kind, id), json);
    }

    /** Pages and cards expect {@code images} as a list of {@code {url, alt}}, and feeds often send bare addresses. */
    private static void wrapAddresses(Fields fields) {
        JsonNode images = fields.tree("images");
        List<JsonNode> entries =
                images.isString() ? List.of(images) : images.valueStream().toList();
        if (images.isObject() || entries.stream().noneMatch(JsonNode::isString)) return;
        fields.put(
                "images",
                entries.stream()
                        .map(image -> image.isString() ? Map.of("url", image) : image)
                        .toList());
    }
}
