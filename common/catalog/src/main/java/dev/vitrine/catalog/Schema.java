package dev.vitrine.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.RecordId;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of record in a shop's catalogue, and where they come from. Every service reads the same one.
 *
 * @param html the fields that hold HTML, which is sanitised as it enters
 * @param digest of the file, by which control notices a node whose copy differs
 */
public record Schema(
        Map<String, Kind> kinds,
        Map<String, Source> sources,
        Binlog binlog,
        Set<String> html,
        @Nullable String digest) {
    @JsonCreator
    static Schema declared(
            @Nullable Map<String, Kind> kinds,
            @Nullable Map<String, Source> sources,
            @Nullable Binlog binlog,
            @Nullable List<String> html) {
        if (kinds == null) throw new Mistake("it needs `kinds`");
        Set<String> markup = new LinkedHashSet<>(List.of("intro", "introMobile"));
        if (html != null) markup.addAll(html);
        var schema = new Schema(
                kinds, requireNonNullElse(sources, Map.of()), requireNonNullElse(binlog, Binlog.NONE), markup, null);
        new SchemaChecks(schema).run();
        return schema;
    }

    /** The schema of the built-in catalogue. */
    public static Schema standard() {
        return read("The default schema", requireNonNull(Schema.class.getResourceAsStream("schema.yml")));
    }

    /** Reads and closes the stream. A mistake is reported with the name and the line. */
    public static Schema read(String name, InputStream yaml) {
        try (yaml) {
            byte[] text = yaml.readAllBytes();
            String digest = HexFormat.of().toHexDigits(Digests.of(Map.of("schema", text)));
            Schema read = SchemaFile.read(name, text);
            return new Schema(read.kinds, read.sources, read.binlog, read.html, digest);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Refuses a change that names an unknown kind or dimension. */
    public void check(Change change) {
        List<String> dimensions = kind(change.kind()).dimensions();
        if (change.dimension() != null && !dimensions.contains(change.dimension())) {
            throw Refusal.invalid("A " + change.kind() + " has no dimension \"" + change.dimension() + "\". It has "
                    + String.join(", ", dimensions) + ".");
        }
    }

    /** The kind of this name, or a refusal that lists the kinds. */
    public Kind kind(String name) {
        Kind kind = kinds.get(name);
        if (kind == null) {
            throw Refusal.invalid(
                    "The schema has no kind \"" + name + "\". It has " + String.join(", ", kinds.keySet()) + ".");
        }
        return kind;
    }

    /** The kind whose ids are in the member sets of this one. */
    public Optional<String> membersOf(String group) {
        return kinds.keySet().stream()
                .filter(name -> kind(name).groupKinds().contains(group))
                .findAny();
    }

    /** The views that the workers would make of a whole record. {@code find} gives the one that it inherits from. */
    public Map<String, byte[]> viewsOf(
            String kind,
            Map<String, @Nullable Object> record,
            Function<RecordId, Optional<Map<String, @Nullable Object>>> find) {
        Kind own = kind(kind);
        Optional<Map<String, @Nullable Object>> parent =
                own.parentOf(record).flatMap(id -> find.apply(id).map(kind(id.kind())::asStored));
        return own.viewsOf(own.complete(own.asStored(record), parent));
    }
}
