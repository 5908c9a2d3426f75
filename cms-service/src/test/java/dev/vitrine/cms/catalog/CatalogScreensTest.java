package dev.vitrine.cms.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.backoffice.Role;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.TestConsole;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogScreensTest {
    private static final Pattern BASE = Pattern.compile("name=\"(base\\.\\w+)\" value=\"(\\w+)\"");
    private static final TestCms CMS = TestCms.shared();
    private static final TestConsole EDITOR = TestConsole.as(CMS, Role.EDITOR);

    @Test
    void savingChangesOnlyWhatWasEditedAndKeepsWhatOthersChanged() {
        put("""
                {"id":"form-a","title":"<b>Mug","price":19.90,"x":1.10,"attributes":{"a":1},"variants":[{"label":"S","gtin":7}]}""");
        String screen = EDITOR.get("/console/catalog/product?id=form-a").ok().text();
        String origin = Pattern.compile("variants.0.origin\" value=\"(\\w+)")
                .matcher(screen)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        patch("form-a", "{\"price\":5.00}");

        save(
                        screen,
                        "id",
                        "form-a",
                        "title",
                        "Cup",
                        "price",
                        "19.90",
                        "variants",
                        "0",
                        "variants.0.origin",
                        origin,
                        "variants.0.label",
                        "Small",
                        "variants.0.available",
                        "on")
                .ok();

        assertThat(screen).contains("&lt;b&gt;Mug").doesNotContain("<b>Mug");
        assertThat(CMS.get("/api/catalog/product/form-a").text()).isEqualTo("""
                {"id":"form-a","title":"Cup","price":5.00,"x":1.10,"attributes":{"a":1},"variants":[{"label":"Small","gtin":7}]}""");
        assertThat(EDITOR.get("/console/catalog?q=form-a+cup").ok().text()).contains("product?id=form-a");
    }

    @Test
    void aChangeToTheSameFieldIsShownBeforeItIsReplaced() {
        put("{\"id\":\"form-b\",\"title\":\"Mug\"}");
        String screen = EDITOR.get("/console/catalog/product?id=form-b").ok().text();
        patch("form-b", "{\"title\":\"Theirs\"}");

        String conflict = save(screen, "id", "form-b", "title", "Mine").ok().text();
        assertThat(conflict).contains("Theirs");
        assertThat(CMS.get("/api/catalog/product/form-b").text()).contains("Theirs");

        String seen = conflict.replaceFirst("(?s).*seen.title\" value=\"(\\w+).*", "$1");
        assertThat(save(screen, "id", "form-b", "title", "Mine", "seen.title", seen, "price", "1,5")
                        .expect(422)
                        .json()
                        .get("field")
                        .asString())
                .isEqualTo("price");
        save(screen, "id", "form-b", "title", "Mine", "seen.title", seen).ok();
        assertThat(CMS.get("/api/catalog/product/form-b").text()).contains("Mine");
    }

    @Test
    void aPreviewShowsTheMappingAndTheProblemsAndStoresNothing() {
        assertThat(EDITOR.get("/console/catalog/import").ok().text()).contains("Import products");
        assertThat(upload(true, false).ok().text())
                .contains("data-column=\"Name\"", "&quot;free&quot; is not a number", "Import 1 product<");
        upload(false, true).expect(403);
        CMS.get("/api/catalog/product/screen-1").problem(404);
    }

    private static Answer upload(boolean dryRun, boolean mine) {
        return EDITOR.send(EDITOR.request("/console/catalog/import?job=1")
                .header("Content-Type", "application/octet-stream")
                .POST(BodyPublishers.ofString("""
                {"dryRun":%s,"mine":%s,"skipBadRows":false,"charset":"UTF-8","currency":"","saveAs":"","columns":{},"minorUnits":false,"imageBase":""}
                SKU,Name,Price
                screen-1,Pen,1
                screen-2,Ink,free
                """.formatted(dryRun, mine))));
    }

    private static Answer save(String screen, String... fields) {
        Stream<String> bases = BASE.matcher(screen).results().flatMap(base -> Stream.of(base.group(1), base.group(2)));
        return EDITOR.post(
                "/console/catalog/product",
                Stream.of(bases, Stream.of("published", "on", "onSale", "on"), Stream.of(fields))
                        .flatMap(part -> part)
                        .toArray(String[]::new));
    }

    private static void put(String record) {
        CMS.send("PUT", "/api/catalog/product", "application/x-ndjson", record).ok();
    }

    private static void patch(String id, String patch) {
        CMS.send("PATCH", "/api/catalog/product/" + id, "application/merge-patch+json", patch)
                .ok();
    }
}
