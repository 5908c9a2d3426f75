package dev.vitrine.cms.catalog;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Records;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.catalog.CatalogMapper.Row;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.RecordId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The views that the workers would make of the built-in catalogue, for previews and trial renders. */
@Component
public final class CatalogRecords implements Records {
    private static final int PAGE = 50;
    private static final int SCAN_PAGE = 200;
    /** Samples are sought among this many records, so that a million drafts do not hold up a publish. */
    private static final int MAX_SEARCHED = 5000;

    private final Schema schema;
    private final Catalog catalog;

    CatalogRecords(Schema schema, Catalog catalog) {
        this.schema = schema;
        this.catalog = catalog;
    }

    /** Reads on the caller's thread. */
    @Override
    public CompletableFuture<Optional<Map<String, @Nullable Object>>> view(RecordId id, String view) {
        return CompletableFuture.supplyAsync(() -> read(id, view), Runnable::run);
    }

    private Optional<Map<String, @Nullable Object>> read(RecordId id, String view) {
        Map<String, byte[]> views =
                catalog.find(id).map(json -> viewsOf(id.kind(), json)).orElse(Map.of());
        return views.get(view) instanceof byte[] json ? Optional.of(Json.readObject(json)) : Optional.empty();
    }

    /** The ids of up to {@code count} records that shoppers can see. */
    public List<String> sampleIds(String kind, int count) {
        List<String> ids = new ArrayList<>();
        String after = "";
        for (int searched = 0; searched < MAX_SEARCHED && ids.size() < count; searched += PAGE) {
            List<Row> rows = catalog.page(kind, after, PAGE);
            rows.stream()
                    .filter(row -> row.json() instanceof String json
                            && !viewsOf(kind, json).isEmpty())
                    .limit(count - ids.size())
                    .forEach(row -> ids.add(row.id()));
            if (rows.size() < PAGE) break;
            after = rows.getLast().id();
        }
        return ids;
    }

    /** Shows the first records of a kind as they are stored, by id. */
    public void scan(String kind, int limit, BiConsumer<String, Map<String, @Nullable Object>> visitor) {
        String after = "";
        for (int seen = 0; seen < limit; seen += SCAN_PAGE) {
            List<Row> rows = catalog.page(kind, after, SCAN_PAGE);
            rows.forEach(row -> visitor.accept(row.id(), Json.readObject(requireNonNull(row.body()))));
            if (rows.size() < SCAN_PAGE) return;
            after = rows.getLast().id();
        }
    }

    private Map<String, byte[]> viewsOf(String kind, String json) {
        return schema.viewsOf(kind, parse(json), parent -> catalog.find(parent).map(CatalogRecords::parse));
    }

    private static Map<String, @Nullable Object> parse(String json) {
        return Json.MAPPER.readValue(json, Json.OBJECT);
    }
}
