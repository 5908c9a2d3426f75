package dev.vitrine.heterogeneous.source;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.ProductHtml;
import dev.vitrine.catalog.Schema;
import dev.vitrine.heterogeneous.PipelineSettings;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The rules for a record of a shop's own source on its way in. The built-in catalogue has applied them already. */
@Component
class Intake {
    private final Schema schema;
    private final long maxBytes;

    Intake(Schema schema, PipelineSettings settings) {
        this.schema = schema;
        this.maxBytes = settings.maxRecord().toBytes();
    }

    /** Makes the id text, and HTML harmless, or refuses the record. */
    Map<String, @Nullable Object> admit(RecordId id, Map<String, @Nullable Object> given, List<String> dimensions) {
        Kind kind = schema.kind(id.kind());
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(given);
        fields.put("id", id.id());
        fields.keySet().removeIf(field -> !dimensions.contains(kind.dimensionOf(field)));
        if (Json.write(fields).length > maxBytes)
            throw Refusal.tooLarge("A record may have at most %,d bytes.".formatted(maxBytes));

        for (String name : schema.html()) {
            if (fields.get(name) instanceof String html) fields.put(name, ProductHtml.sanitise(html));
            else if (fields.get(name) != null) throw Refusal.invalid("\"" + name + "\" must be a string of HTML.");
        }
        return fields;
    }
}
