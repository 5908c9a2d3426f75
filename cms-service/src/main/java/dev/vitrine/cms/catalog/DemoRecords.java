package dev.vitrine.cms.catalog;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The records that came with the demo shop, which carry a mark. */
@Component
public final class DemoRecords {
    public static final String MARK = "vitrineDemo";

    private final CatalogMapper mapper;

    DemoRecords(CatalogMapper mapper) {
        this.mapper = mapper;
    }

    /** Asks only the shops, which are few. */
    public boolean arePresent() {
        return !of("shop").isEmpty();
    }

    /** By id. It reads every record of the kind. */
    public Map<String, JsonNode> of(String kind) {
        Map<String, JsonNode> records = new LinkedHashMap<>();
        for (CatalogMapper.Row row : mapper.containing(CatalogMapper.key(kind), "%" + MARK + "%")) {
            JsonNode record = Json.MAPPER.readTree(requireNonNull(row.body()));
            if (record.path(MARK).booleanValue(false)) records.put(row.id(), record);
        }
        return records;
    }
}
