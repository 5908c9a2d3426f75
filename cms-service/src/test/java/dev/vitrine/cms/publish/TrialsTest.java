package dev.vitrine.cms.publish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.model.Secret;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.PreviewLinks;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Clock;
import java.time.Duration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TrialsTest {
    private static final Shop shop = Shop.Backend.MARIADB_AND_REDIS.shop();

    private final String name = Shop.fresh("tried");
    private final String pattern = "/" + name + "/{product}.html";

    @BeforeAll
    static void stock() {
        shop.cms
                .send("PUT", "/api/catalog/product", "application/x-ndjson", """
                {"id": "0 hidden", "title": "Hidden", "pack": 0, "published": false}
                {"id": "a/1", "title": "Tea", "pack": 6, "categoryId": "drinks"}
                {"id": "b", "title": "Cup", "pack": 0, "categoryId": "drinks"}
                """)
                .ok();
        shop.cms
                .send("PUT", "/api/catalog/category", "application/x-ndjson", "{\"id\": \"drinks\", \"shelves\": 2}")
                .ok();
    }

    @Test
    void aPageThatFailsOnSomeRecordsIsPublishedAndNamesThem() {
        JsonNode receipt = publish(pattern, "[[${6 / category.shelves}]] [[${12 / product.pack}]]", "{}")
                .ok()
                .json();

        assertThat(receipt.get("trials").asInt()).isEqualTo(2);
        assertThat(receipt.findValuesAsString("id")).containsExactly("b");
        assertThat(receipt.at("/failures/0/template").asString()).isEqualTo(name);
    }

    @Test
    void aPageThatFailsOnAllIsRefused() {
        Answer answer = publish(pattern, "[[${product.pack / page.zero}]]", "{\"zero\": 0}");

        assertThat(answer.problem(422)).startsWith("Every trial render");
        assertThat(answer.json().findValuesAsString("id")).containsExactly("a/1", "b");
        assertThat(shop.hash(pattern)).isEmpty();
    }

    @Test
    void aPatternWithoutRecordsHasNoTrials() {
        assertThat(publish("/" + name + "/{merchant}", "[[${1 / page.zero}]]", "{\"zero\": 0}")
                        .ok()
                        .json()
                        .get("trials")
                        .asInt())
                .isZero();
    }

    @Test
    void aLiteralPageIsTriedWithItsCards() {
        String source = "[[${1 / page.floor.size()}]]";

        publish("/" + name, source, "{\"floor\": [{\"$product\": \"a/1\"}]}").ok();
        publish("/" + name, source, "{\"floor\": [{\"$product\": \"0 hidden\"}]}")
                .problem(422);
    }

    @Test
    void aPreviewLinkLeadsToARecordThatShoppersCanSee() {
        shop.titled(pattern, "").ok();

        assertThat(link(pattern, "")).startsWith(TestCms.SHOP_URL + "/" + name + "/a%2F1.html?predeploy=true&preview=");
        assertThat(link(pattern, "&id=b")).contains("/b.html?");
        shop.titled("/" + name + "/{merchant}", "").ok();
        assertThat(preview("/" + name + "/{merchant}", "").problem(422)).contains("&id=");
    }

    @Test
    void aPreviewLinkOpensOnePageOnItsHostForADay() {
        String url = "//m.shop.example/" + name + "/促销";
        shop.titled(url, "").ok();

        String link = link(url, "");

        String ticket = link.substring(link.lastIndexOf('=') + 1);
        var secret = new Secret(TestCms.SECRET);
        var now = new PreviewLinks(secret, Clock.systemUTC());
        var tomorrow = new PreviewLinks(secret, Clock.offset(Clock.systemUTC(), Duration.ofHours(25)));
        assertThat(link).startsWith("https://m.shop.example/" + name + "/%E4%BF%83%E9%94%80?");
        assertThat(now.allows(PageUrl.parse(url), ticket)).isTrue();
        assertThat(now.allows(PageUrl.parse("/" + name), ticket)).isFalse();
        assertThat(tomorrow.allows(PageUrl.parse(url), ticket)).isFalse();
    }

    private Answer publish(String url, String source, String data) {
        shop.template(name, source).ok();
        shop.draft(url, name, data).ok();
        return shop.publish(url, "release");
    }

    private static Answer preview(String url, String more) {
        return shop.cms.send(shop.cms
                .request("/api/pages/preview-link" + Shop.query(url) + more)
                .POST(BodyPublishers.noBody()));
    }

    private static String link(String url, String more) {
        return preview(url, more).ok().json().get("link").asString();
    }
}
