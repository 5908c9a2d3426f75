package dev.vitrine.cli.push;

import dev.vitrine.model.Json;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** A file {@code catalog/KIND.jsonl}. It is streamed, and keeps its line numbers on the way to the CMS. */
record CatalogFile(ShopFile file) {
    private static final String ASSET = "$asset";

    String kind() {
        return file.name();
    }

    /** Products go last, so that none is shown before its category or brand is there. */
    boolean holdsProducts() {
        return kind().equals("product");
    }

    void check(Set<String> assets) {
        copyTo(Writer.nullWriter(), assets.stream().collect(Collectors.toMap(Function.identity(), _ -> "")));
    }

    /** Writes the records with each {@code {"$asset": PATH}} replaced by that asset's URL. */
    void copyTo(Writer out, Map<String, String> assetUrls) {
        try (var lines = Files.newBufferedReader(file.path())) {
            int number = 0;
            for (var line = lines.readLine(); line != null; line = lines.readLine()) {
                out.write(resolve(ShopFile.withoutMark(line), ++number, assetUrls));
                out.write('\n');
            }
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }

    private String resolve(String line, int number, Map<String, String> assetUrls) {
        if (line.isBlank()) return "";
        JsonNode record;
        try {
            record = Json.INPUT.readTree(line);
        } catch (JacksonException e) {
            throw file.problem(e, number - 1);
        }
        if (!record.hasNonNull("id")) throw file.problem(number, 0, "Each line must be a JSON object with an id.");
        return line.contains(ASSET) ? Json.MAPPER.writeValueAsString(resolve(record, number, assetUrls)) : line;
    }

    private JsonNode resolve(JsonNode value, int number, Map<String, String> assetUrls) {
        if (value.has(ASSET)) {
            var url = assetUrls.get(value.path(ASSET).asString(""));
            if (url == null) throw file.problem(number, 0, "There is no file " + value.get(ASSET) + " in assets/.");
            return StringNode.valueOf(url);
        }
        if (value instanceof ObjectNode object) {
            object.properties().forEach(member -> member.setValue(resolve(member.getValue(), number, assetUrls)));
        } else if (value instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) array.set(i, resolve(array.get(i), number, assetUrls));
        }
        return value;
    }
}
