package dev.vitrine.cms.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.Shop.Backend;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.page.Counters;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Site;
import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SitesTest {
    @ParameterizedTest
    @EnumSource
    void aSiteReachesTheStoreAndOnlyItsUrlTouchesTheRoutes(Backend backend) {
        Shop shop = backend.shop();
        String name = Shop.fresh("site");
        var key = new Key.SiteRecord(name);
        save(shop, name, "\"title\": \"赭石\"").ok();
        assertThat(shop.routes().around("", "/" + name + "/x").site()).isEqualTo(name);
        long routesVersion = shop.cms.bean(Counters.class).read(Counters.ROUTES);

        save(shop, name, "\"title\": \"Second\"").ok();
        assertThat(save(shop, name, "\"title\": \"Second\"")
                        .json()
                        .get("revision")
                        .asInt())
                .isEqualTo(2);

        assertThat(Site.fromFields(shop.stored(key).values()).orElseThrow().title())
                .isEqualTo("Second");
        assertThat(Site.fromFields(shop.origin().read(key.text())).orElseThrow().title())
                .isEqualTo("Second");
        assertThat(shop.cms.bean(Counters.class).read(Counters.ROUTES)).isEqualTo(routesVersion);

        shop.cms.delete("/api/sites/" + name).ok();

        assertThat(shop.routes().around("", "/" + name).site()).isNull();
        shop.cms.get("/api/sites/" + name).problem(404);
        assertThat(shop.cms.get("/api/sites/" + name + "?revision=1").text()).contains("赭石");
        assertThat(shop.cms.get("/api/sites/" + name + "/history").json().get("items"))
                .hasSize(2);
    }

    @Test
    void aSaveOnAStaleRevisionIsRefused() {
        Shop shop = Backend.H2_AND_EMBEDDED.shop();
        String name = Shop.fresh("site");
        String tag = save(shop, name, "\"title\": \"One\"")
                .headers()
                .firstValue("ETag")
                .orElseThrow();
        save(shop, name, "\"title\": \"Two\"").ok();

        Answer late = shop.cms.send(shop.cms
                .request("/api/sites/" + name)
                .headers("If-Match", tag, "Content-Type", "application/json")
                .PUT(BodyPublishers.ofString("{\"url\": \"/" + name + "\"}")));

        assertThat(late.problem(412)).contains("revision 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "language": "English"                                            | language
            "currency": "Dollar"                                             | currency
            "timeZone": "CST"                                                | timeZone
            "texts": {"left": "Only {count} left"}                           | texts.left
            "texts": {"its": "It's here"}                                    | texts.its
            "menus": {"main": [{"label": "A", "url": "javascript:void 0"}]}  | menus.main.0
            "menus": {"main": [null]}                                        | menus.main.0
            "errors": {"500": {"title": "Oh"}}                               | errors.500
            "errors": {"503": {"title": "Oh", "page": "/oh"}}                | errors.503
            """)
    void aBadSiteIsRefusedWithItsField(String member, String field) {
        Answer answer = save(Backend.H2_AND_EMBEDDED.shop(), Shop.fresh("bad"), member);

        assertThat(answer.expect(422).json().get("field").asString()).isEqualTo(field);
    }

    @Test
    void aTrialSeesThePagesSite() {
        Shop shop = Backend.H2_AND_EMBEDDED.shop();
        String name = Shop.fresh("tried");
        shop.template(name, "<p th:text=\"${site.title}\"></p>").ok();
        shop.draft("/" + name, name, "{}").ok();
        shop.publish("/" + name, "release").problem(422);

        save(shop, name, "\"title\": \"Here\"").ok();

        shop.publish("/" + name, "release").ok();
    }

    private static Answer save(Shop shop, String name, String members) {
        return shop.cms.send(
                "PUT", "/api/sites/" + name, "application/json", "{\"url\": \"/" + name + "\", " + members + "}");
    }
}
