package dev.vitrine.cms.files;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.cms.catalog.Batch;
import dev.vitrine.cms.catalog.DemoRecords;
import dev.vitrine.cms.catalog.Fields;
import dev.vitrine.model.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.util.RawValue;

/** What one file comes to, whatever its format: records that wait to be stored, counts, and problems. */
final class Import {
    private static final int MAX_PREVIEWED = 1000;
    private static final int MAX_PREVIEW_CHARACTERS = 16 << 20;
    private static final int MAX_REMEMBERED = 10_000;

    private final Batch batch;
    private final ImportOptions options;
    private final Consumer<Fields> observer;
    private final Problems problems = new Problems();

    /** Only spares repeats: filling a record twice is harmless. */
    private final Set<String> named = new HashSet<>();

    private final TreeMap<Long, List<String>> previewByRow = new TreeMap<>();
    private int previewed;
    private long previewCharacters;
    private long previewEnd = Long.MAX_VALUE;
    private long products;
    private long variants;
    private Format format = Format.MAPPED;
    private @Nullable Mapping mapping;

    /** {@code skipped} counts all problems, of which {@code problems} lists the first. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Report(
            long products,
            long variants,
            List<Problem> problems,
            @Nullable Long skipped,
            @Nullable Mapping mapping,
            @Nullable List<Object> records) {}

    /** The observer sees each product, as the file alone makes it. */
    Import(Batch batch, ImportOptions options, Consumer<Fields> observer) {
        this.batch = batch;
        this.options = options;
        this.observer = observer;
    }

    void readAs(Format found, @Nullable Mapping used) {
        format = found;
        mapping = used;
    }

    /**
     * Products may come in any order.
     *
     * @param row the product's first
     * @param fields those that the file has columns for; null where it leaves them empty
     */
    void merge(long row, Map<String, @Nullable Object> fields, int variantCount) {
        if (options.currency() != null) fields.putIfAbsent("currency", options.currency());
        fields.put(DemoRecords.MARK, null);
        count(row, batch.merge("product", fields), variantCount);
    }

    /** Sets these fields just as they are, and removes the cleared ones. */
    void set(long row, Fields fields, List<String> cleared) {
        if (options.currency() instanceof String currency && !fields.has("currency")) fields.put("currency", currency);
        List<String> gone = fields.has(DemoRecords.MARK)
                ? cleared
                : Stream.concat(cleared.stream(), Stream.of(DemoRecords.MARK)).toList();
        count(
                row,
                batch.set("product", fields, gone),
                Math.max(fields.tree("variants").size(), 1));
    }

    private void count(long row, Fields record, int variantCount) {
        products++;
        variants += variantCount;
        observer.accept(record);
        if (options.dryRun() && row < previewEnd) preview(row, record.json());
    }

    /** Makes sure that a category or a brand exists, and returns its id. */
    String named(String kind, String fullName, String name) {
        String id = Slugs.of(fullName);
        if (named.size() == MAX_REMEMBERED) named.clear();
        if (named.add(kind + ":" + id)) batch.fill(kind, new TreeMap<>(Map.of("id", id, "name", name)));
        return id;
    }

    private void preview(long row, String record) {
        previewByRow.computeIfAbsent(row, _ -> new ArrayList<>()).add(record);
        previewed++;
        previewCharacters += record.length();
        while (previewed > MAX_PREVIEWED || previewCharacters > MAX_PREVIEW_CHARACTERS) {
            previewEnd = previewByRow.lastKey();
            List<String> last = previewByRow.lastEntry().getValue();
            previewCharacters -= last.removeLast().length();
            previewed--;
            if (last.isEmpty()) previewByRow.pollLastEntry();
        }
    }

    Problems problems() {
        return problems;
    }

    Format format() {
        return format;
    }

    List<String> preview() {
        return previewByRow.values().stream().flatMap(List::stream).toList();
    }

    boolean mayBeStored() {
        return problems.count() == 0 || (options.skipBadRows() && problems.fatal() == null);
    }

    Report report() {
        return new Report(
                products,
                variants,
                problems.listed(),
                options.skipBadRows() ? problems.count() : null,
                mapping,
                options.dryRun() ? preview().stream().<Object>map(RawValue::new).toList() : null);
    }

    /** Why the file may not be stored. */
    Refusal refusal() {
        String count = problems.count() == 1 ? "a problem" : problems.count() + " problems";
        Problem first =
                Objects.requireNonNullElse(problems.fatal(), problems.listed().getFirst());
        Refusal refusal = Refusal.invalid("Nothing was stored: the file has " + count + ". " + first.sentence())
                .with("products", products)
                .with("variants", variants)
                .with("problems", problems.listed());
        return mapping == null ? refusal : refusal.with("mapping", mapping);
    }
}
