package dev.vitrine.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import dev.vitrine.cli.Api;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Changes that reach many pages at once, made in the console. */
class SharedChangesTest {
    private final Api cms = Jar.cms(Jar.demo());

    @AfterEach
    void close() {
        cms.close();
    }

    @Test
    void aDryRunCatchesABreakInASharedTemplateAndTheMendedOneGoesOutAsABatch() {
        String price = "<p th:fragment=\"tag(item)\" th:text=\"%s\"></p>";
        template("shared-tag", price.formatted("${item.title}"));
        template("shared-page", "<p th:replace=\"~{shared-tag :: tag(${product ?: page})}\"></p>");
        release("/shared-change/home", "shared-page", "Welcome");
        release("/shared-change/{product}", "shared-page", "Products");
        draft("/shared-change/home", "shared-page", "Unfinished");

        try (var author = Operator.as("template-author", "publisher")) {
            Page page = author.page;
            template("shared-tag", price.formatted("${item.stock == null ? item.titel : 100 / item.stock}"));
            page.navigate("/console/templates/dry-run?name=shared-tag");
            assertThat(page.locator("#report .notice")).containsText("This change breaks 1 page");
            assertThat(page.locator("#failures")).containsText("shared-tag, line 1");
            assertThat(page.locator("#emptied")).containsText("Was “Welcome”");

            template("shared-tag", price.formatted("|New: ${item.title}|"));
            author.link("Run again").click();
            assertThat(page.locator("#report .notice")).containsText("Nothing fails");
            author.button("Predeploy 2 pages").click();
            author.button("Release 2 pages").click();
            awaitText("/shared-change/home", "<p>Welcome</p>");
            author.button("Confirm").click();
            assertThat(page.locator("main")).containsText("can be rolled back as one");
        }
        awaitText("/shared-change/home", "New: Welcome");
        awaitText("/shared-change/morning-mug", "New: Morning mug");
    }

    @Test
    void aMenuLinkAndAnErrorPageChangeWithoutARelease() {
        template(
                "menu-page",
                "<a th:each=\"link : ${site?.menus?.main}\" th:href=\"${link.url}\" th:text=\"${link.label}\"></a>");
        release("/nl/sale", "menu-page", "Sale");

        try (var publisher = Operator.as("publisher")) {
            Page page = publisher.page;
            publisher.expect(422);
            page.navigate("/console/sites/new");
            page.getByLabel("Short name").fill("nl");
            page.getByLabel("Begins at").fill("/nl");
            publisher.button("Add a link").click();
            page.getByLabel("Label").fill("<Uitverkoop>");
            page.getByLabel("Leads to").fill("nl/sale");
            page.getByText("Not found").click();
            page.locator("[name='errors.404']").fill("Niet gevonden");
            publisher.button("Save and go live").click();
            assertThat(page.locator(".site-row .field-error")).containsText("must begin with /");

            page.getByLabel("Leads to").fill("/nl/sale");
            publisher.button("Save and go live").click();
            assertThat(publisher.link("Revision 1")).isVisible();

            page.navigate("/console/sites/redirects");
            publisher.button("New redirect").click();
            page.getByLabel("From").fill("/nl/oud");
            page.locator("[name=to]").fill("/nl/sale");
            publisher.button("Save").click();
            assertThat(page.locator("table")).containsText("/nl/oud");
        }
        awaitText("/nl/sale", "<a href=\"/nl/sale\">&lt;Uitverkoop&gt;</a>");
        awaitText("/nl/niets", "Niet gevonden");
        await().until(() -> Jar.visit(Jar.demo(), "/nl/oud?a=1")
                .headers()
                .allValues("Location")
                .contains("/nl/sale?a=1"));
    }

    @Test
    void aCampaignAsksWhichOfTwoTimesIsMeantAndItsEndRestoresThePage() {
        template("campaign-page", "<h1 th:text=\"${page.title}\"></h1>");
        release("/night-sale", "campaign-page", "Usual");
        draft("/night-sale", "campaign-page", "Half price");

        try (var publisher = Operator.as("publisher")) {
            Page page = publisher.page;
            page.navigate("/console/campaigns/new?pages=/night-sale");
            page.locator("[name=name]").fill("Night sale");
            page.locator("[name=zone]").selectOption("America/New_York");
            page.locator("[name=start]").fill("2060-11-07T01:30");
            page.getByLabel("The second time (UTC-05:00)").check();
            publisher.button("Schedule").click();
            assertThat(page.locator("h1 + .badge")).hasText("Scheduled");

            publisher.button("Start now").click();
            publisher.button("Confirm").click();
            publisher.button("End now").waitFor();
            awaitText("/night-sale", "Half price");
            publisher.button("End now").click();
            publisher.button("Confirm").click();
            assertThat(page.locator("table")).containsText("Restored");
        }
        awaitText("/night-sale", "Usual");
    }

    private void template(String name, String source) {
        cms.send("PUT", "/api/templates/" + name, "text/html", BodyPublishers.ofString(source));
    }

    private void draft(String url, String template, String title) {
        cms.sendJson(
                "PUT",
                "/api/pages?url=" + Api.escape(url),
                Map.of("template", template, "data", Map.of("title", title)));
    }

    private void release(String url, String template, String title) {
        draft(url, template, title);
        cms.sendJson("POST", "/api/pages/publish?url=" + Api.escape(url), Map.of("channel", "release"));
    }

    private static void awaitText(String path, String text) {
        await().until(() -> Jar.visit(Jar.demo(), path).body(), body -> body.contains(text));
    }
}
