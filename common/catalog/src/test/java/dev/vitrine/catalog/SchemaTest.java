package dev.vitrine.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.model.Json;
import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
    private final Kind product = Schema.standard().kind("product");

    @Test
    void aRecordReachesItsViewUnchanged() {
        String json =
                "{\"id\":\"007\",\"title\":\"🎁\",\"odd\":{\"n\":9007199254740993,\"none\":null},\"price\":19.90,\"intro\":\"<p>Hi</p>\"}";

        Map<String, byte[]> views = product.viewsOf(Json.readObject(json.getBytes(UTF_8)));

        assertThat(new String(views.get("basic"), UTF_8))
                .contains(
                        "\"id\":\"007\"", "\"n\":9007199254740993,\"none\":null", "\"price\":19.90", "\"onSale\":true")
                .doesNotContain("intro");
        assertThat(Json.readObject(views.get("basic"))).containsEntry("title", "🎁");
        assertThat(Json.readObject(views.get("intro.pc"))).isEqualTo(Map.of("intro", "<p>Hi</p>"));
        assertThat(Json.readObject(views.get("card")))
                .containsEntry("image", null)
                .doesNotContainKey("odd");
    }

    @Test
    void anUnpublishedRecordHasNoViews() {
        for (Object no : List.of(false, 0, "FALSE")) {
            assertThat(product.viewsOf(Map.of("id", "1", "published", no))).isEmpty();
        }
    }

    @Test
    void oneTombstoneAmongTheAtomsMeansThatTheRecordIsGone() {
        Map<String, byte[]> atoms =
                new HashMap<>(product.split(Map.of("id", "1", "onSale", false), product.dimensions()));
        atoms.remove("status");

        assertThat(product.aggregate(atoms)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kinds:;  a: {};  b:;    dimensons: {}|line 4|dimensons",
                "kinds:;  a:;    dimensions:;      x: {fields: [f]};      y: {fields: [f]}|line|in both x and y",
                "kinds:;  a:;    references: {b: bId}|line|not another kind",
                "kinds:;  page: {}|line|cannot be named"
            })
    void aMistakeIsReportedWithItsPlaceAndCause(String lines, String place, String cause) {
        var yaml = new ByteArrayInputStream(lines.replace(';', '\n').getBytes(UTF_8));

        assertThatThrownBy(() -> Schema.read("shop.yml", yaml)).hasMessageContainingAll("shop.yml", place, cause);
    }
}
