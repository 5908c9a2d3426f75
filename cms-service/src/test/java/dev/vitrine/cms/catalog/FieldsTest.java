package dev.vitrine.cms.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.Json;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tools.jackson.core.json.JsonWriteFeature;

class FieldsTest {
    @Provide
    Arbitrary<Map<String, Object>> objects() {
        return objects(3);
    }

    private static Arbitrary<Map<String, Object>> objects(int depth) {
        return Arbitraries.maps(Arbitraries.of("a", "b", "", "\"}", "🧦"), values(depth))
                .ofMaxSize(4);
    }

    private static Arbitrary<Object> values(int depth) {
        Arbitrary<Object> plain = Arbitraries.<Object>of(
                        1, -20, new BigDecimal("19.90"), true, false, "", "\\\"\n", "🧦袜", "x".repeat(40_000))
                .injectNull(0.15);
        if (depth == 0) return plain;
        return Arbitraries.oneOf(
                plain, objects(depth - 1), values(depth - 1).list().ofMaxSize(3));
    }

    @Property(tries = 300, seed = "1")
    void cuttingAndJoiningKeepsEveryValueHoweverItIsSpelled(@ForAll("objects") Map<String, Object> object) {
        String plain = Json.MAPPER.writeValueAsString(object);
        String spread = Json.MAPPER
                .writerWithDefaultPrettyPrinter()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(object);

        assertThat(Fields.checked(plain).json()).isEqualTo(plain);
        assertThat(Fields.compact(Fields.checked(spread).json())).isEqualTo(plain);
        assertThat(Fields.of(spread).differences(Fields.of(plain))).isEmpty();
        assertThat(Json.readObject(Fields.of(spread).bytes())).isEqualTo(object);
    }

    @Property(tries = 300, seed = "2")
    void aPatchDoesWhatItDoesToATree(
            @ForAll("objects") Map<String, Object> target, @ForAll("objects") Map<String, Object> patch) {
        Fields patched = Fields.of(Json.MAPPER.writeValueAsString(target))
                .patch(Fields.of(Json.MAPPER.writeValueAsString(patch)));

        assertThat(Json.MAPPER.readValue(patched.json(), Json.OBJECT)).isEqualTo(merged(target, patch));
    }

    private static Object merged(Object target, Object patch) {
        if (!(patch instanceof Map<?, ?> changes)) return patch;
        Map<Object, Object> result = new HashMap<>(target instanceof Map<?, ?> map ? map : Map.of());
        changes.forEach((name, value) -> result.compute(name, (_, old) -> merged(old, value)));
        return result;
    }
}
