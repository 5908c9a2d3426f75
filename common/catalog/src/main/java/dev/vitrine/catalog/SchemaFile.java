package dev.vitrine.catalog;

import org.springframework.core.NestedExceptionUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Reads a schema's YAML, and finds the line of a mistake. */
final class SchemaFile {
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private SchemaFile() {}

    static Schema read(String name, byte[] text) {
        try {
            Schema schema = YAML.readValue(text, Schema.class);
            if (schema == null) throw new IllegalArgumentException(name + ", line 1: it needs `kinds`");
            return schema;
        } catch (JacksonException e) {
            throw new IllegalArgumentException(name + ", line " + lineOf(e, text) + ": " + causeOf(e));
        }
    }

    private static String causeOf(JacksonException e) {
        if (e instanceof UnrecognizedPropertyException unknown) {
            return "\"" + unknown.getPropertyName() + "\" is not a setting. Here are "
                    + unknown.getKnownPropertyIds().stream()
                            .map(String::valueOf)
                            .sorted()
                            .toList();
        }
        return NestedExceptionUtils.getRootCause(e) instanceof IllegalArgumentException mistake
                ? String.valueOf(mistake.getMessage())
                : e.getOriginalMessage();
    }

    /** A value is checked once it has been read whole, and by then the parser is past it. */
    private static int lineOf(JacksonException e, byte[] text) {
        if (e instanceof StreamReadException && e.getLocation() instanceof TokenStreamLocation place) {
            return place.getLineNr();
        }
        JsonPointer pointer = JsonPointer.empty();
        for (JacksonException.Reference step : e.getPath()) {
            if (step.getPropertyName() instanceof String key) pointer = pointer.appendProperty(key);
        }
        if (NestedExceptionUtils.getRootCause(e) instanceof Mistake mistake) {
            for (String key : mistake.path) pointer = pointer.appendProperty(key);
        }
        return lineOfDeepestKey(pointer + "/", text);
    }

    private static int lineOfDeepestKey(String path, byte[] text) {
        int line = 1;
        try (JsonParser parser = YAML.createParser(text)) {
            while (parser.nextToken() != null) {
                String here = parser.streamReadContext().pathAsPointer() + "/";
                if (parser.hasToken(JsonToken.PROPERTY_NAME) && path.startsWith(here)) {
                    line = parser.currentTokenLocation().getLineNr();
                }
            }
        } catch (StreamReadException _) {
            // A later mistake is reported once this one is mended.
        }
        return line;
    }
}
