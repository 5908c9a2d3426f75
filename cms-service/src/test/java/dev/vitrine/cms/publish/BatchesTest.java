package dev.vitrine.cms.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.Shop.Backend;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.model.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class BatchesTest {
    private final String name = Shop.fresh("shared");
    private final String at = "/" + name + "/";
    private Shop shop;

    @ParameterizedTest
    @EnumSource
    void aBatchTakesLiveDataAndIsOneReleaseAndLeavesOtherPeoplesWork(Backend backend) {
        shop = backend.shop();
        fragment("<h1 th:text=\"${page.title}\"></h1>");
        for (String page : List.of("plain", "drafted", "reviewed", "overtaken", "campaign")) release(at + page, page);
        draft(at + "drafted", "Unfinished");
        draft(at + "reviewed", "Under review");
        shop.publish(at + "reviewed", "predeploy").ok();
        post(
                        "/api/campaigns",
                        Map.of(
                                "name",
                                "Sale",
                                "pages",
                                List.of(at + "campaign"),
                                "zone",
                                "UTC",
                                "end",
                                "2100-01-01T00:00"))
                .ok();
        fragment("<h2 th:text=\"${page.title}\"></h2>");

        JsonNode run = dryRun();
        assertThat(run.get("verdicts").toString()).isEqualTo("{\"campaign\":1,\"changed\":4}");
        String id = predeploy(run.get("tag").asString());
        assertThat(shop.html(at + "drafted", "predeploy")).isEqualTo("<h2>drafted</h2>");
        assertThat(shop.live(at + "drafted")).isEqualTo("<h1>drafted</h1>");

        fragment("<h3 th:text=\"${page.title}\"></h3>");
        release(at + "overtaken", "Newer");
        JsonNode batch = post("/api/batches/" + id + "/release", Map.of()).ok().json();

        assertThat(batch.get("outcomes").toString()).isEqualTo("{\"released\":3,\"campaign\":1,\"overtaken\":1}");
        for (String page : List.of("plain", "drafted", "reviewed"))
            assertThat(shop.html(at + page, batch.get("release").asString())).isEqualTo("<h2>" + page + "</h2>");
        assertThat(shop.live(at + "overtaken")).isEqualTo("<h3>Newer</h3>");
        assertThat(shop.html(at + "reviewed", "predeploy")).isEqualTo("<h1>Under review</h1>");
        assertThat(shop.hash(at + "plain")).doesNotContainKey("predeploy");
        assertThat(shop.cms
                        .get("/api/pages/status?url=" + at + "plain")
                        .json()
                        .get("draftAhead")
                        .asBoolean())
                .isFalse();
        assertThat(shop.cms.get("/api/pages?url=" + at + "drafted").text()).contains("Unfinished");
        assertThat(post("/api/batches/" + id + "/release", Map.of()).problem(409))
                .contains("is released");
    }

    @Test
    void aDryRunCatchesWhatBreaksOnOneOddProductAndTheBatchLeavesThatPageOut() {
        shop = Backend.H2_AND_EMBEDDED.shop();
        String products = IntStream.range(0, 30)
                .mapToObj(i -> "{\"id\": \"%s-%02d\", \"title\": \"Mug\", \"box\": %s}"
                        .formatted(name, i, i == 29 ? "0" : "6"))
                .collect(Collectors.joining("\n"));
        shop.cms
                .send("PUT", "/api/catalog/product", "application/x-ndjson", products)
                .ok();
        fragment("<h1 th:text=\"${page.title}\"></h1>");
        release(at + "{product}", "Products");
        release(at + "home", "Welcome");
        fragment(
                "<h1 th:text=\"${page.titel}\"></h1><p th:if=\"${product?.box != null}\" th:text=\"${12 / product.box}\"></p>");

        JsonNode run = dryRun();

        assertThat(run.get("failures")).hasSize(1);
        assertThat(run.at("/failures/0/examples/0/id").asString()).isEqualTo(name + "-29");
        assertThat(run.at("/failures/0/template").asString()).isEqualTo(name);
        assertThat(run.get("emptied").findValuesAsString("field")).containsExactly("page.title", "<h1>");
        String id = predeploy(null);
        assertThat(shop.cms.get("/api/batches/" + id).json().get("outcomes").toString())
                .isEqualTo("{\"predeployed\":1,\"fails\":1}");
        shop.cms.delete("/api/batches/" + id).ok();
        assertThat(shop.hash(at + "home")).doesNotContainKey("predeploy");
        IntStream.range(0, 30)
                .forEach(i -> shop.cms
                        .delete("/api/catalog/product/%s-%02d".formatted(name, i))
                        .ok());
    }

    @Test
    void aFragmentThatIsGoneFailsItsUsersAndAnUncheckedChangeIsRefused() {
        shop = Backend.H2_AND_EMBEDDED.shop();
        fragment("<h1>One</h1>");
        release(at + "a", "A");
        JsonNode before = dryRun();
        assertThat(before.at("/pages/0/verdict").asString()).isEqualTo("current");

        shop.template(name, "<p th:fragment=\"renamed\"></p>").ok();

        assertThat(dryRun().at("/pages/0/verdict").asString()).isEqualTo("fails");
        assertThat(post(
                                "/api/batches",
                                Map.of(
                                        "template",
                                        name,
                                        "tag",
                                        before.get("tag").asString()))
                        .problem(409))
                .contains("since the dry run");
    }

    private void fragment(String html) {
        shop.template(name, "<th:block th:fragment=\"part\">" + html + "</th:block>")
                .ok();
        shop.template(name + "-page", "<p th:replace=\"~{" + name + " :: part}\"></p>")
                .ok();
    }

    private void draft(String url, String title) {
        shop.draft(url, name + "-page", "{\"title\": \"" + title + "\"}").ok();
    }

    private void release(String url, String title) {
        draft(url, title);
        shop.publish(url, "release").ok();
    }

    private JsonNode dryRun() {
        return shop.cms.get("/api/dry-run?template=" + name).ok().json();
    }

    private String predeploy(String tag) {
        var order = tag == null ? Map.of("template", name) : Map.of("template", name, "tag", tag);
        String id = post("/api/batches", order).expect(202).json().get("id").asString();
        await().until(() -> shop.cms
                .get("/api/batches/" + id)
                .json()
                .get("state")
                .asString()
                .equals("predeployed"));
        return id;
    }

    private Answer post(String path, Object body) {
        return shop.cms.send("POST", path, "application/json", Json.write(body));
    }
}
