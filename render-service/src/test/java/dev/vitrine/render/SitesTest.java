package dev.vitrine.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.Key;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Redirect;
import dev.vitrine.model.page.Routes;
import dev.vitrine.model.page.Site;
import dev.vitrine.model.page.SiteMap;
import dev.vitrine.model.page.Version;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SitesTest {
    private static final String PAGE = """
            <p th:text="#{hello(${site.title})}"></p><a th:href="${site.menus.main[0].url}"></a>\
            <b th:text="${#numbers.formatDecimal(1.5, 1, 1)}"></b><i th:text="${page.card?.url}"></i>""";
    private static final String CARD = "{\"card\": {\"$product\": \"mug\"}}";

    private static Node node;
    private static String version;

    @BeforeAll
    static void start() {
        node = new Node();
        site("en", "/", "en", "Hello {0}", "/sale", null);
        site("de", "/de", "de-DE", "Hallo {0}", "/de/sale", "/de/lost");
        node.record("product", "mug", Map.of("id", "mug"));
        version = node.release("/sale", PAGE, CARD);
        node.release("/de/sale", PAGE, CARD);
        node.release("/item/{product}.html", "item");
        node.release("/de/a/{product}", "Artikel");
        node.release("/de/lost", "Verlaufen");
        node.write(
                Key.ROUTES,
                new Routes(
                                Stream.of(
                                                "/sale",
                                                "/de/sale",
                                                "/item/{product}.html",
                                                "/de/a/{product}",
                                                "/de/lost",
                                                "/unread")
                                        .map(PageUrl::parse)
                                        .toList(),
                                List.of(),
                                List.of(
                                        redirect("/old", "/促销"),
                                        redirect("/p/{product}", "/item/{product}.html"),
                                        redirect("/away", "//m.example/sale")),
                                List.of(
                                        new SiteMap.Root("en", PageUrl.parse("/")),
                                        new SiteMap.Root("de", PageUrl.parse("/de"))))
                        .toFields());
        node.start();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void eachSiteGivesItsTextsFormatsAndLinksAndAChangeNeedsNoRelease() {
        assertThat(node.get("/sale").text())
                .isEqualTo("<p>Hello A &amp; B</p><a href=\"/sale\"></a><b>1.5</b><i>/item/mug.html</i>");
        assertThat(node.get("/de/sale").text())
                .isEqualTo("<p>Hallo A &amp; B</p><a href=\"/de/sale\"></a><b>1,5</b><i>/de/a/mug</i>");

        site("de", "/de", "de-DE", "Hallo {0}", "/de/neu", "/de/lost");
        node.catchUp();

        assertThat(node.get("/de/sale").text()).contains("/de/neu");
        assertThat(node.get("/sale").header("Cache-Status")).contains("hit");
    }

    @Test
    void aRedirectKeepsTheQueryAndTheId() {
        var answer = node.get("/old/?utm=a%20b&x=%0d%0a");

        assertThat(answer.status()).isEqualTo(301);
        assertThat(answer.header("Location")).isEqualTo("/%E4%BF%83%E9%94%80?utm=a%20b&x=%0d%0a");
        assertThat(answer.header("Cache-Control")).isEqualTo("public, max-age=10");
        assertThat(node.get("/p/a%2Fb%20c").header("Location")).isEqualTo("/item/a%2Fb%20c.html");
        assertThat(node.get("/away").header("Location")).isEqualTo("//m.example/sale");
    }

    @Test
    void aSiteShowsItsOwnWordsOrItsOwnPageForAnError() {
        await().until(() -> node.get("/nothing").text().contains("Lost &lt;{text}&gt;"));
        assertThat(node.get("/nothing").status()).isEqualTo(404);
        assertThat(node.get("/item/none.html").text()).contains("Lost");

        var page = node.get("/de/nichts", "If-None-Match", "*");
        assertThat(page.status()).isEqualTo(404);
        assertThat(page.text()).isEqualTo("Verlaufen");
    }

    @Test
    void aNodeThatStartsWithEverythingDownShowsTheSites503() {
        await().until(() -> Files.exists(node.folder.resolve("sites.json")));
        try (var alone = new Node()) {
            alone.originIsUp = false;
            alone.command(redis -> redis.flushall());
            org.assertj.core.api.Assertions.assertThatNoException()
                    .isThrownBy(
                            () -> Files.copy(node.folder.resolve("sites.json"), alone.folder.resolve("sites.json")));

            var answer = alone.start().get("/de/sale");

            assertThat(answer.status()).isEqualTo(503);
            assertThat(answer.header("Retry-After")).isNotNull();
            assertThat(answer.text()).contains("lang=\"de-DE\"", "Soon", "href=\"/de\"");
        }
    }

    @Test
    void noCacheMayKeepAPageBeyondACampaignsStartOrEnd() {
        node.skip(Duration.ofMinutes(6));
        await().until(() -> node.get("/sale").header("Cache-Control").equals("public, max-age=10"));
        var key = new Key.Page(PageUrl.parse("/sale"));
        var snapshots = Published.fromFields(node.truth.get(key)).snapshots();

        node.write(
                key, new Published(Version.parse(version), snapshots, node.now().plusSeconds(9)).toFields());
        node.catchUp();

        assertThat(node.get("/sale").header("Cache-Control")).matches("public, max-age=[1-8]");
        node.skip(Duration.ofSeconds(9));
        assertThat(node.get("/sale").header("Cache-Control")).isEqualTo("private, no-cache");
    }

    private static Redirect redirect(String from, String to) {
        return new Redirect(PageUrl.parse(from), PageUrl.parse(to));
    }

    private static void site(String name, String url, String language, String hello, String link, String lost) {
        var errors = Map.of(
                "404", new Site.ErrorPage("Lost <{text}>", "", "", lost == null ? null : PageUrl.parse(lost)),
                "503", new Site.ErrorPage("Soon", "", "", null));
        var menus = Map.of("main", List.of(new Site.Link("Sale", link)));
        var site = new Site(
                PageUrl.parse(url), "A & B", language, "EUR", "UTC", Map.of("hello", hello), menus, "", errors);
        node.write(new Key.SiteRecord(name), site.toFields());
    }
}
