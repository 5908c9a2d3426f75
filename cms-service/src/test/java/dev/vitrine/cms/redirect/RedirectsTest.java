package dev.vitrine.cms.redirect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.Shop.Backend;
import dev.vitrine.cms.TestCms.Answer;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.util.UriUtils;

class RedirectsTest {
    @ParameterizedTest
    @EnumSource
    void aMovedPageKeepsItsHistoryAndEveryOldUrlLeadsStraightToIt(Backend backend) {
        Shop shop = backend.shop();
        String first = Shop.fresh("/moving");
        String version = shop.release(first, "Moved");
        shop.titled(first, "Draft").ok();

        move(shop, first, first + "/b").ok();
        move(shop, first + "/b", first + "/促销").ok();

        assertThat(shop.live(first + "/促销")).isEqualTo("<h1>Moved</h1>");
        assertThat(shop.cms.get("/api/pages" + Shop.query(first + "/促销")).text())
                .contains("Draft");
        assertThat(shop.cms
                        .get("/api/pages/versions" + Shop.query(first + "/促销"))
                        .text())
                .contains(version);
        assertThat(target(shop, first)).isEqualTo(first + "/促销");
        assertThat(target(shop, first + "/b")).isEqualTo(first + "/促销");
        assertThat(shop.cms.get("/api/redirects?q=" + first + "/").json().get("items"))
                .hasSize(2);
        await().until(() -> shop.hash(first).isEmpty());

        move(shop, first + "/促销", first).ok();

        assertThat(shop.live(first)).isEqualTo("<h1>Moved</h1>");
        assertThat(target(shop, first)).isNull();
        assertThat(target(shop, first + "/b")).isEqualTo(first);
    }

    @ParameterizedTest
    @EnumSource
    void circlesAndTakenUrlsAreRefusedAndNothingChanges(Backend backend) {
        Shop shop = backend.shop();
        String at = Shop.fresh("/circle");
        shop.release(at + "/live", "Live");
        shop.titled(at + "/draft", "Draft").ok();
        redirect(shop, at + "/a/{product}", at + "/b/{product}").ok();

        assertThat(redirect(shop, at + "/b/{product}", at + "/a/{product}").problem(409))
                .contains("circle");
        assertThat(redirect(shop, at + "/b/1", at + "/a/1").problem(409)).contains("circle");
        assertThat(redirect(shop, at + "/live", "/").problem(409)).contains("live page");
        assertThat(redirect(shop, at + "/c", at + "/b/{product}").problem(422)).contains("{product}");
        assertThat(move(shop, at + "/live", at + "/draft").problem(409)).contains("already a page");
        assertThat(shop.cms.get("/api/redirects?q=" + at + "/").json().get("items"))
                .hasSize(1);
        assertThat(shop.live(at + "/live")).isEqualTo("<h1>Live</h1>");
    }

    @Test
    void aReleaseEndsTheRedirectAtItsUrlForGood() {
        Shop shop = Backend.H2_AND_EMBEDDED.shop();
        String url = Shop.fresh("/back");
        redirect(shop, url, "/").ok();

        shop.release(url, "Back");
        shop.cms.delete("/api/pages" + Shop.query(url)).ok();

        assertThat(shop.routes().match("", url)).isNull();
        shop.cms.delete("/api/redirects?from=" + url).problem(404);
    }

    @Test
    void aMoveKnowsEveryTableThatNamesAPage() {
        var sql = Backend.H2_AND_EMBEDDED.shop().cms.bean(JdbcTemplate.class);

        assertThat(sql.queryForList(
                        "SELECT table_name FROM information_schema.columns WHERE column_name = 'page_id'",
                        String.class))
                .containsExactlyInAnyOrderElementsOf(Redirects.TABLES_OF_A_PAGE);
    }

    private static String target(Shop shop, String path) {
        return Objects.toString(shop.routes().match("", path).movedTo(), null);
    }

    private static Answer move(Shop shop, String from, String to) {
        return shop.cms.send(
                "POST", "/api/pages/move" + Shop.query(from), "application/json", "{\"to\": \"" + to + "\"}");
    }

    private static Answer redirect(Shop shop, String from, String to) {
        String path = "/api/redirects?from=" + UriUtils.encode(from, UTF_8);
        return shop.cms.send("PUT", path, "application/json", "{\"to\": \"" + to + "\"}");
    }
}
