package dev.vitrine.cms.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Asset;
import dev.vitrine.store.LogEntry;
import dev.vitrine.store.Store;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Shop.Backend.class)
class AssetApiTest {
    private static final Pattern URL = Pattern.compile("/_/assets/\\w+/[^\"?#<]+");

    private final Shop shop;
    private final String folder = Shop.fresh("theme");
    private final String page = "/" + folder;

    AssetApiTest(Shop.Backend backend) {
        shop = backend.shop();
    }

    @Test
    void theLargestFileReachesTheStoreAndComesBackWhole() {
        byte[] photo = new byte[8 << 20];
        new Random(1).nextBytes(photo);

        JsonNode saved = shop.cms
                .send("PUT", "/api/assets/" + folder + "/photo.jpg", "image/jpeg", photo)
                .ok()
                .json();
        String url = saved.get("url").asString();

        await().until(() -> shop.stored(new Key.AssetFile(Asset.hashIn(url))).stamp() != null);
        assertThat(url).isEqualTo(Asset.url(new Asset("image/jpeg", photo).hash(), "photo.jpg"));
        assertThat(shop.file(url).hash()).isEqualTo(Asset.hashIn(url));
        assertThat(shop.cms
                        .send(
                                "PUT",
                                "/api/assets/" + folder + "/more.jpg",
                                "image/jpeg",
                                Arrays.copyOf(photo, photo.length + 1))
                        .problem(413))
                .contains("vitrine.limits.asset");
    }

    @Test
    void filesAreListedAndDownloadedAsUploaded() {
        upload("a 50%.svg", "image/svg+xml", "<svg/>");
        upload("b.txt", "text/plain", "");

        JsonNode first = shop.cms.get("/api/assets?limit=1&after=" + folder).json();
        Answer download = shop.cms.get("/api/assets/" + folder + "/a%2050%25.svg");

        assertThat(first.findValuesAsString("path")).containsExactly(folder + "/a 50%.svg");
        assertThat(first.get("next").asString()).isEqualTo(folder + "/a 50%.svg");
        assertThat(download.text()).isEqualTo("<svg/>");
        assertThat(download.headers().firstValue("Content-Security-Policy")).hasValue("sandbox");
        assertThat(shop.cms.get("/api/assets/" + folder + "/b.txt").ok().text()).isEmpty();
    }

    @Test
    void refusesAFileWithoutATypeOrAName() {
        assertThat(shop.asset(folder + "/a.css", "application/x-www-form-urlencoded", "a{}")
                        .problem(415))
                .contains("Content-Type");
        assertThat(shop.asset(folder + "/", "text/css", "a{}").problem(422)).contains("css/shop.css");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStylesheetsReferencesWorkInEitherOrderOfUpload(boolean stylesheetFirst) {
        String css = """
                @import "parts/type.css";
                a{b:url(/assets/%s/img/a%%20b.svg#top);c:url(data:,x);d:url(#id);e:url(//cdn.example/x);f:url(/own.png);g:url(../../../up.png)}""".formatted(folder);
        if (stylesheetFirst) upload("css/shop.css", "text/css", css);
        String font = upload("font.woff2", "font/woff2", folder);
        String picture = upload("img/a b.svg", "image/svg+xml", "<svg/>");
        String type = upload("css/parts/type.css", "text/css", "@font-face{src:url('../../font.woff2?#fix')}");
        if (!stylesheetFirst) upload("css/shop.css", "text/css", css);

        releaseWithStylesheet().ok();

        String published = firstUrl(shop.live(page));
        assertThat(text(published)).isEqualTo("""
                @import "%s";
                a{b:url("%s#top");c:url(data:,x);d:url(#id);e:url(//cdn.example/x);f:url(/own.png);g:url("/up.png")}""".formatted(type, picture));
        assertThat(text(type)).isEqualTo("@font-face{src:url(\"" + font + "?#fix\")}");
        assertThat(upload("css/shop.css", "text/css", css)).isEqualTo(published);
    }

    @Test
    void anOldReleaseKeepsItsOldFiles() {
        upload("css/shop.css", "text/css", "a{b:url(logo.svg)}");
        upload("css/logo.svg", "image/svg+xml", "old");
        String old = releaseWithStylesheet().ok().json().get("version").asString();

        upload("css/logo.svg", "image/svg+xml", "new");
        assertThat(logo()).isEqualTo("old");
        shop.publish(page, "release").ok();
        assertThat(logo()).isEqualTo("new");
        shop.order(page, "{\"channel\": \"release\", \"from\": \"" + old + "\"}")
                .ok();
        assertThat(logo()).isEqualTo("old");
    }

    @Test
    void aFileIsAnnouncedBeforeItsPageAndThePageBeforeRoutes() {
        upload("css/shop.css", "text/css", "a{b:url(logo.svg)}");
        upload("css/logo.svg", "image/svg+xml", folder);
        Store store = shop.cms.bean(Store.class);
        LogEntry.Position position = store.logEnd().join();

        releaseWithStylesheet().ok();

        List<String> announced = new ArrayList<>();
        for (LogEntry.Position end = store.logEnd().join(); position.number() < end.number(); ) {
            List<LogEntry> entries =
                    store.entriesAfter(position, Duration.ofSeconds(1)).join();
            entries.forEach(entry -> announced.addAll(entry.stamps().keySet()));
            position = entries.getLast().position();
        }
        List<String> keys =
                List.of("asset:{" + Asset.hashIn(firstUrl(shop.live(page))) + "}", "page:{" + page + "}", "routes");
        assertThat(announced.stream().distinct()).containsSubsequence(keys);
    }

    @Test
    void whatIsMissingIsOnlyRefusedAtPublish() {
        assertThat(releaseWithStylesheet().problem(422)).contains(folder + "/css/shop.css");

        JsonNode saved = shop.asset(folder + "/css/shop.css", "text/css", "\na{b:url(gone.png)}")
                .ok()
                .json();

        assertThat(saved.at("/missing/0/path").asString()).isEqualTo(folder + "/css/gone.png");
        assertThat(shop.publish(page, "release").problem(422)).contains("shop.css, line 2", "css/gone.png");
        assertThat(shop.hash(page)).isEmpty();
    }

    @Test
    void aCircleOfImportsIsRefusedAndChangesNothing() {
        upload("a.css", "text/css", "@import 'b.css';");
        upload("b.css", "text/css", "b{}");

        assertThat(shop.asset(folder + "/b.css", "text/css", "@import 'a.css';").problem(422))
                .contains("%1$s/b.css → %1$s/a.css → %1$s/b.css".formatted(folder));
        assertThat(shop.cms.get("/api/assets/" + folder + "/b.css").text()).isEqualTo("b{}");
    }

    @Test
    void pageDataNamesAssetsToo() {
        shop.template(folder, "<p th:each=\"slide : ${page.slides}\" th:text=\"${slide.image}\"></p>")
                .ok();
        shop.draft(page, folder, "{\"slides\": [{\"image\": {\"$asset\": \"" + folder + "/hero.svg\"}}]}")
                .ok();
        assertThat(shop.publish(page, "release").problem(422)).contains("/slides/0/image", "hero.svg");

        String url = upload("hero.svg", "image/svg+xml", "<svg/>");
        shop.publish(page, "release").ok();

        assertThat(shop.live(page)).isEqualTo("<p>" + url + "</p>");
        assertThat(shop.cms.get("/api/pages" + Shop.query(page)).text()).contains("$asset");
    }

    private String upload(String path, String mediaType, String body) {
        return shop.asset(folder + "/" + path, mediaType, body)
                .ok()
                .json()
                .get("url")
                .asString();
    }

    private Answer releaseWithStylesheet() {
        shop.template(folder, "<link th:href=\"@{/assets/" + folder + "/css/shop.css}\">")
                .ok();
        shop.draft(page, folder, "{}").ok();
        return shop.publish(page, "release");
    }

    private String logo() {
        return text(firstUrl(text(firstUrl(shop.live(page)))));
    }

    private String text(String url) {
        return new String(shop.file(url).body(), UTF_8);
    }

    private static String firstUrl(String text) {
        return URL.matcher(text).results().findFirst().orElseThrow().group();
    }
}
