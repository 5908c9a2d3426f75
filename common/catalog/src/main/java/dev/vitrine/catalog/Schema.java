package dev.vitrine.catalog;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Digests;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * The kinds of record in a shop's catalogue. Every service reads the same one.
 *
 * @param digest of the file, by which control notices a node whose copy differs
 */
public record Schema(Map<String, Kind> kinds, @Nullable String digest) {
    private static final Pattern NAME = Pattern.compile("[a-z][A-Za-z0-9]*");
    private static final Set<String> TAKEN = Set.of("page", "flags", "version", "listing");
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    public Schema {
        if (kinds == null) throw new IllegalArgumentException("it needs `kinds`");
        for (Map.Entry<String, Kind> entry : kinds.entrySet()) {
            String name = entry.getKey();
            if (!NAME.matcher(name).matches() || TAKEN.contains(name)) {
                throw new IllegalArgumentException("a kind cannot be named \"" + name + "\"");
            }
            if (entry.getValue() == null)
                throw new IllegalArgumentException(name + " is empty; write {} for a plain kind");
            for (String other : entry.getValue().references().keySet()) {
                if (!kinds.containsKey(other) || other.equals(name)) {
                    throw new IllegalArgumentException(
                            name + " refers to \"" + other + "\", which is not another kind");
                }
            }
        }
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
            return new Schema(YAML.readValue(text, Schema.class).kinds(), digest);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (JacksonException e) {
            String line = e.getLocation() instanceof TokenStreamLocation place ? ", line " + place.getLineNr() : "";
            String cause = NestedExceptionUtils.getRootCause(e) instanceof IllegalArgumentException mistake
                    ? mistake.getMessage()
                    : e.getOriginalMessage();
            throw new IllegalArgumentException(name + line + ": " + cause);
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
}
