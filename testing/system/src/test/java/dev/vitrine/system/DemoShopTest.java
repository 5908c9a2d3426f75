package dev.vitrine.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import dev.vitrine.system.Chromium.Screen;
import dev.vitrine.system.Chromium.Tab;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DemoShopTest {
    private static final Pattern LINK = Pattern.compile("(?:href|src)=\"([^\"#][^\"]*)\"");
    private static final List<String> PAGES = List.of(
            "/",
            "/sale",
            "/tableware",
            "/kitchen",
            "/lighting",
            "/living",
            "/decor",
            "/item/sunday-casserole.html",
            "/zh",
            "/zh/item/sunday-casserole.html");

    private static Chromium chromium;

    @BeforeAll
    static void openBrowser() {
        chromium = new Chromium();
    }

    @AfterAll
    static void closeBrowser() {
        chromium.close();
    }

    @Test
    void everyLinkStaysInTheShopAndLeadsSomewhere() throws Exception {
        var found = new HashSet<>(List.of("/"));
        var waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            var path = waiting.pop();
            assertThat(path).matches("/(?!/).*");
            var answer = Jar.visit(Jar.demo(), path);
            assertThat(answer.statusCode()).as(path).isEqualTo(200);
            if (path.startsWith("/_/")) continue;
            LINK.matcher(answer.body())
                    .results()
                    .map(link -> link.group(1))
                    .filter(found::add)
                    .forEach(waiting::add);
        }

        assertThat(found)
                .containsAll(PAGES)
                .filteredOn(path -> path.startsWith("/item/"))
                .hasSize(40);
    }

    @ParameterizedTest
    @EnumSource
    void pagesShowWholeWithoutErrorsOrOtherHosts(Screen screen) {
        try (var tab = open(screen)) {
            for (var path : PAGES) {
                tab.page().navigate(path);
                assertSound(tab, path);
            }
        }
    }

    @Test
    void theCarouselGoesRoundInBothDirections() {
        try (var tab = open(Screen.DESKTOP)) {
            var page = tab.page();
            page.navigate("/");

            page.getByLabel("Previous slide").click();
            assertThat(page.getByLabel("Turn off the big light")).hasAttribute("aria-current", "true");
            assertThat(page.getByText("Shop lighting")).isInViewport();
            page.getByLabel("Next slide").click();
            assertThat(page.getByText("Shop living")).isInViewport();
        }
    }

    @Test
    void aRepeatingCountdownShowsTheTimeToItsNextEnd() {
        try (var tab = open(Screen.DESKTOP)) {
            var wednesday = Instant.parse("2031-03-05T11:55:30Z");
            tab.page().clock().setFixedTime(wednesday.toEpochMilli());
            tab.page().navigate("/sale");

            assertThat(tab.page().locator("[data-unit]")).hasText(new String[] {"02", "03", "04", "30"});
        }
    }

    @Test
    void aProductShowsItsPricesOptionsAndPictures() {
        try (var tab = open(Screen.DESKTOP)) {
            var page = tab.page();
            page.navigate("/item/sunday-casserole.html");

            assertThat(page.locator(".facts .price")).hasText("$129.00 was $165.00");
            assertThat(page.locator(".variants li")).hasText(new String[] {"Ember", "Harbour blue", "Forest Sold out"});
            page.getByLabel("Picture 3 of 3").click();
            assertThat(page.getByAltText("Sunday casserole in forest")).isInViewport();
        }
    }

    @Test
    void sparseAndUnwieldyProductsFitOnAPhone() {
        var variants =
                "{\"label\": \"Extra wide / Midnight blue\", \"price\": 1299.5, \"available\": false},".repeat(60);
        var records = """
                {"id": "bare", "title": "<b>Bare</b> & plain"}
                {"id": "unnamed", "title": "One", "price": "7", "compareAtPrice": 10, "stock": "3", "images": [], "variants": [{"price": 7}], "specs": []}
                {"id": "unwieldy", "title": "%s", "price": 12, "variants": [%s {}], "intro": "<table><tr>%s</tr></table>"}
                """.formatted("Unbreakable".repeat(12), variants, "<td>Measurement</td>".repeat(30));
        try (var cms = Jar.cms(Jar.demo());
                var tab = open(Screen.SMALL_PHONE)) {
            cms.send("PUT", "/api/catalog/product", "application/x-ndjson", BodyPublishers.ofString(records));
            for (var id : List.of("unwieldy", "unnamed", "bare")) {
                var path = "/item/" + id + ".html";
                await().until(() -> Jar.visit(Jar.demo(), path).statusCode() == 200);
                tab.page().navigate(path);
                assertSound(tab, path);
                assertThat(tab.page().locator(".variants li")).hasCount(id.equals("unwieldy") ? 61 : 0);
            }
            assertThat(tab.page().locator("h1")).hasText("<b>Bare</b> & plain");
            assertThat(tab.page().locator(".facts .price")).hasCount(0);
        }
    }

    private static Tab open(Screen screen) {
        return chromium.open(Jar.demo().env("VITRINE_SHOP_URL"), screen);
    }

    private static void assertSound(Tab tab, String path) {
        Page page = tab.page();
        // Fails on a picture that is missing or cannot be drawn.
        page.evaluate("Promise.all([...document.images].map(image => (image.loading = 'eager', image.decode())))");
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of " + path)
                .isEqualTo(page.viewportSize().width);
        assertThat(page.locator("h1")).hasCount(1);
        assertThat(page.locator("img:not([alt])")).hasCount(0);
        assertThat(page.locator("body").innerText())
                .as(path)
                .doesNotContain("null")
                .contains(path.startsWith("/zh") ? "不提供结账" : "no checkout");
        assertThat(tab.faults()).as(path).isEmpty();
    }
}
