package dev.vitrine.cms.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.backoffice.Role;
import dev.vitrine.cms.Shop;
import dev.vitrine.cms.Shop.Backend;
import dev.vitrine.cms.TestConsole;
import dev.vitrine.model.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The screens of sites, redirects, batches and campaigns, as a person who may look but not release sees them. */
class SharedScreensTest {
    @Test
    void anEditorSeesEachScreenWithTextAsTextAndCanReleaseNothing() {
        Shop shop = Backend.H2_AND_EMBEDDED.shop();
        String name = Shop.fresh("screens");
        String url = "/" + name + "/<i>";
        shop.template(name, "<h1 th:text=\"${page.title}\"></h1>").ok();
        shop.draft(url, name, "{\"title\": \"<i>\"}").ok();
        shop.publish(url, "release").ok();
        shop.template(name, "<h1></h1>").ok();
        send(
                shop,
                "PUT",
                "/api/sites/" + name,
                Map.of("url", "/" + name, "title", "<i>", "texts", Map.of("<i>", "<i>")));
        send(shop, "PUT", "/api/redirects?from=/" + name + "/old", Map.of("to", url));
        String campaign = send(
                        shop,
                        "POST",
                        "/api/campaigns",
                        Map.of("name", "<i>", "pages", List.of(url), "zone", "UTC", "start", "2100-01-01T00:00"))
                .get("id")
                .asString();
        String batch = send(shop, "POST", "/api/batches", Map.of("template", name, "note", "<i>"))
                .get("id")
                .asString();
        var editor = TestConsole.as(shop.cms, Role.EDITOR);

        for (String screen : List.of(
                "/sites",
                "/sites/edit?name=" + name,
                "/sites/new?copy=" + name,
                "/sites/redirects?q=" + name,
                "/campaigns",
                "/campaigns/new?q=" + name,
                "/campaigns/" + campaign,
                "/templates/dry-run?name=" + name,
                "/templates/dry-run/report?name=" + name,
                "/templates/batch?id=" + batch)) {
            assertThat(editor.get("/console" + screen).ok().text())
                    .as(screen)
                    .contains("&lt;i&gt;")
                    .doesNotContain("<i>");
        }
        assertThat(editor.post(
                                "/console/campaigns/check",
                                "pages",
                                url,
                                "zone",
                                "Europe/Berlin",
                                "start",
                                "2060-03-28T02:30")
                        .ok()
                        .text())
                .contains("the clocks go forward");
        assertThat(editor.post("/console/campaigns/check", "pages", url, "zone", "UTC", "start", "2100-01-01T00:00")
                        .ok()
                        .text())
                .contains("is also in the campaign &lt;i&gt;");
        var preview = editor.get("/console/campaigns/" + campaign + "/preview" + Shop.query(url))
                .ok();
        assertThat(preview.text()).endsWith("<h1></h1>");
        assertThat(preview.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("sandbox;");
        for (String action : List.of(
                "/sites/delete?name=" + name,
                "/sites/redirects?from=/a&to=/b",
                "/campaigns/" + campaign + "/start",
                "/templates/batch/release?id=" + batch)) {
            editor.post("/console" + action).expect(403);
        }
    }

    private static JsonNode send(Shop shop, String method, String path, Object body) {
        return shop.cms
                .send(method, path, "application/json", Json.write(body))
                .ok()
                .json();
    }
}
