package dev.vitrine.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** JSON as every service reads and writes it. Numbers keep their digits: {@code 19.90} stays {@code 19.90}. */
public final class Json {
    /** How deep the JSON that people send may nest. */
    public static final int MAX_NESTING = 64;

    /** For what Vitrine wrote itself. */
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    /** For what people send: it refuses deep nesting, and a key that stands twice, whose first value would be lost. */
    public static final JsonMapper INPUT = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    public static final TypeReference<Map<String, @Nullable Object>> OBJECT = new TypeReference<>() {};

    private static final ObjectReader OBJECT_READER = MAPPER.readerFor(OBJECT);

    private Json() {}

    /** A new, mutable map in the order of the text. */
    public static Map<String, @Nullable Object> readObject(byte[] json) {
        return OBJECT_READER.readValue(json);
    }

    public static <T> T read(byte[] json, Class<T> type) {
        return MAPPER.readValue(json, type);
    }

    public static byte[] write(Object value) {
        return MAPPER.writeValueAsBytes(value);
    }
}
