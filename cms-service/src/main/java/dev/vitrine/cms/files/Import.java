package dev.vitrine.cms.files;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.cms.catalog.Batch;
import dev.vitrine.model.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.util.RawValue;

/** What one file comes to, whatever its format: records that wait to be stored, counts, and problems. */
final class Import {
    private static final int MAX_PREVIEWED = 1000;
    private static final int MAX_PREVIEW_CHARACTERS = 16 << 20;
    private static final int MAX_REMEMBERED = 10_000;

    private final Batch batch;
    private final boolean dryRun;
    private final Problems problems = new Problems();
    /** Only spares repeats: filling a record twice is harmless. */
    private final Set<String> named = new HashSet<>();

    private final TreeMap<Long, String> previewByRow = new TreeMap<>();
    private long previewCharacters;
    private long previewEnd = Long.MAX_VALUE;
    private long products;
    private long variants;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Report(
            long products,
            long variants,
            List<Problem> problems,
            @Nullable List<Object> records) {}

    Import(Batch batch, boolean dryRun) {
        this.batch = batch;
        this.dryRun = dryRun;
    }

    Problems problems() {
        return problems;
    }

    /**
     * Products may come in any order.
     *
     * @param row the product's first
     * @param fields those that the file has columns for; null where it leaves them empty
     */
    void product(long row, Map<String, @Nullable Object> fields, int variantCount) {
        products++;
        variants += variantCount;
        try {
            String record = batch.merge("product", fields);
            if (dryRun && row < previewEnd) preview(row, record);
        } catch (Refusal refusal) {
            problems.add(row, null, refusal.getMessage());
        }
    }

    /** Makes sure that a category or a brand exists, and returns its id. */
    String named(String kind, String fullName, String name) {
        String id = Slugs.of(fullName);
        if (named.size() == MAX_REMEMBERED) named.clear();
        if (named.add(kind + ":" + id)) batch.fill(kind, new TreeMap<>(Map.of("id", id, "name", name)));
        return id;
    }

    private void preview(long row, String record) {
        previewByRow.put(row, record);
        previewCharacters += record.length();
        while (previewByRow.size() > MAX_PREVIEWED || previewCharacters > MAX_PREVIEW_CHARACTERS) {
            previewEnd = previewByRow.lastKey();
            previewCharacters -= previewByRow.pollLastEntry().getValue().length();
        }
    }

    /** Refuses a file that has problems. */
    Report report() {
        List<Problem> listed = problems.listed();
        if (!listed.isEmpty()) {
            String count = problems.count() == 1 ? "a problem" : problems.count() + " problems";
            throw Refusal.invalid("Nothing was stored: the file has " + count + ". "
                            + listed.getFirst().sentence())
                    .with("products", products)
                    .with("variants", variants)
                    .with("problems", listed);
        }
        List<Object> records =
                previewByRow.values().stream().<Object>map(RawValue::new).toList();
        return new Report(products, variants, listed, dryRun ? records : null);
    }
}
