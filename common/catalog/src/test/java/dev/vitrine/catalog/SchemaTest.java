package dev.vitrine.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.model.Json;
import java.io.ByteArrayInputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    void onlyTheTombstoneOfTheBaseMeansThatTheRecordIsGone() {
        Set<String> atoms = new HashSet<>(product.dimensions());
        atoms.remove("status");

        assertThat(product.missing(atoms, List.of())).containsExactly("status");
        assertThat(product.missing(Set.of("price"), List.of("stock"))).isEmpty();
        assertThat(product.join(Map.of("price", "{}".getBytes(UTF_8)))).isEmpty();
    }

    @Test
    void aProductTakesWhatItLacksFromItsMainProduct() {
        Map<String, Object> main = Map.of("id", "m", "slug", "mug", "title", "Mug", "price", 9, "categoryId", 7);

        Map<String, byte[]> views = Schema.standard()
                .viewsOf("product", Map.of("id", "1", "mainId", "m", "price", 12), _ -> Optional.of(main));

        assertThat(Json.readObject(views.get("basic")))
                .containsAllEntriesOf(Map.of("id", "1", "title", "Mug", "price", 12))
                .doesNotContainKey("slug");
        assertThat(Json.read(views.get(Kind.GROUPS), String[].class)).containsExactly("category:7", "main:m");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kinds:;  a: {};  b:;    dimensons: {}|line 4|dimensons",
                "kinds:;  a:;    dimensions:;      x: {fields: [f]};      y: {fields: [f]}|line 5|in both x and y",
                "kinds:;  a:;    references: {b: bId};  c: {}|line 3|not another kind",
                "kinds:;  page: {};  b: {}|line 2|cannot be named",
                "kinds:;  a:;    shwnIf: x;    defaults: {};  b: {}|line 3|shwnIf",
                "kinds:;  a:;    inherits: b;  b: {}|line 3|not among the `references`",
                "kinds:;  a: {};  a: {}|line 3|Duplicate",
                "sources:;  s:;    timeout: 5;    http: http://s;kinds: {}|line 3|must be like",
                "sources:;  s:;    rate: many;    http: http://s;kinds: {}|line 3|many",
                "kinds:;  a:;    fetch:;      get: /a;      from: s;  b: {}|line 4|{id}",
                "kinds:;  a:;    dimensions:;      d:;        fetch: {from: s, post: /a};        fields: [f]|line 5|no source",
                "binlog:;  tables:;    t: {kind: a, dimension: d};kinds:;  a: {}|line 3|no dimension"
            })
    void aMistakeIsReportedWithItsPlaceAndCause(String lines, String place, String cause) {
        var yaml = new ByteArrayInputStream(lines.replace(';', '\n').getBytes(UTF_8));

        assertThatThrownBy(() -> Schema.read("shop.yml", yaml)).hasMessageContainingAll("shop.yml", place, cause);
    }
}
