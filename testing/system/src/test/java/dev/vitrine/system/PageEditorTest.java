package dev.vitrine.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.vitrine.cli.Api;
import dev.vitrine.model.Json;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PageEditorTest {
    @BeforeAll
    static void bePatient() {
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    }

    @Test
    void aSalePageIsBuiltFromSectionsAndGoesThroughEveryChannelAndBack() {
        try (var publisher = Operator.as("publisher")) {
            var page = publisher.page;
            page.navigate("/console/pages");
            publisher.button("New page").click();
            page.locator("dialog [name=title]").fill("Winter Sale!");
            publisher.button("Create").click();

            addSection(publisher, "hero");
            field(publisher, "/sections/0/title").fill("Half price <today>");
            page.locator("[data-at='/sections/0/image'] .blank").click();
            page.locator(".picker [type=search]").fill("scenes sale");
            page.locator(".picker [title='scenes/sale.svg']").click();
            addSection(publisher, "floor");
            publisher.button("Add product").click();
            page.locator(".picker [type=search]").fill("morning mug");
            page.locator(".picker [title=morning-mug]").click();
            publisher.button("Add 1").click();
            assertThat(preview(publisher).locator("h1")).hasText("Half price <today>");
            assertThat(preview(publisher).locator(".card")).containsText("Morning");

            publish(publisher, "Predeploy");
            String link = page.locator("#preview-link").inputValue();
            assertThat(page.request().get(link).text()).contains("Half price &lt;today&gt;");
            publisher.button("Done").click();
            assertThat(page.request().get(link.replaceFirst("\\?.*", "")).status())
                    .isEqualTo(404);
            publish(publisher, "Release");
            publisher.button("Done").click();
            awaitShop("/winter-sale", "Half price");

            page.locator("[data-item='/sections/0'] > .head .opener").click();
            field(publisher, "/sections/0/title").fill("Last days");
            page.locator("[data-item='/sections/1'] > .head .opener").press("Alt+ArrowUp");
            assertThat(preview(publisher).locator("main > section").first()).containsText("Our picks");
            publisher.button("Gray").click();
            assertThat(page.locator(".changes")).containsText(Pattern.compile("Half price <today>\\s*→\\s*Last days"));
            page.locator("[name=percent]").fill("100");
            confirm(publisher);
            assertThat(page.locator("dialog[open]")).containsText("100% of shoppers see it, on 1 of 1 servers");
            publisher.button("Done").click();
            assertThat(page.locator("#badges")).containsText("Gray 100%");
            awaitShop("/winter-sale", "Last days");

            publish(publisher, "Release");
            publisher.button("Done").click();
            assertThat(page.locator("#badges")).not().containsText("Gray");

            page.navigate("/console/pages/history?url=/winter-sale");
            page.locator(".versions a:has-text('Released')").last().click();
            assertThat(preview(publisher).locator("h1")).hasText("Half price <today>");
            publish(publisher, "Roll back");
            awaitShop("/winter-sale", "Half price");
        }
    }

    @Test
    void theSecondOfTwoEditorsSeesTheConflictAndLosesNothing() {
        save("/contested", "channel", """
                {"title": "Before", "price": 19.90, "big": 9007199254740993,
                 "sections": [{"type": "video", "src": "a.mp4"}, {"type": "hero", "title": "Hero", "extra": [1]}]}""");
        try (var first = Operator.as("editor");
                var second = Operator.as("editor")) {
            for (var editor : List.of(first, second)) editor.page.navigate("/console/pages/edit?url=/contested");
            assertThat(second.button("Release")).hasCount(0);
            first.page.locator("[data-item='/sections/1'] .opener").click();
            field(first, "/sections/1/title").fill("Only the first");
            field(first, "/title").fill("First title");
            assertThat(first.page.locator("#status")).hasText("Saved");

            field(second, "/title").fill("Second title");
            assertThat(second.page.locator(".clash")).containsText(Pattern.compile("Second title.*First title"));
            second.button("Not now").click();
            field(second, "/description").fill("Only the second");
            second.button("Save now").click();
            second.button("Combine and save").click();
            assertThat(second.page.locator("#status")).hasText("Saved");

            field(second, "/title").fill("");
            assertThat(field(second, "/title")).hasAttribute("aria-invalid", "true");
            second.button("Undo").click();
            assertThat(second.page.locator("#flaws")).isHidden();
            assertThat(second.page.locator("#status")).hasText("Saved");
        }
        try (Api cms = Jar.cms(Jar.demo())) {
            assertThat(cms.send("GET", "/api/pages?url=/contested", "text/plain", BodyPublishers.noBody())
                            .get("data"))
                    .isEqualTo(Json.MAPPER.readTree("""
                            {"title": "Second title", "description": "Only the second", "price": 19.90, "big": 9007199254740993,
                             "sections": [{"type": "video", "src": "a.mp4"}, {"type": "hero", "title": "Only the first", "extra": [1]}]}"""));
        }
    }

    @Test
    void aTemplateIsCheckedAsItIsTypedAndItsScriptRunsApartFromTheConsole() {
        try (var author = Operator.as("template-author")) {
            var page = author.page;
            page.navigate("/console/templates");
            author.button("New template").click();
            page.locator("#new-template [name=name]").fill("nosy");
            author.button("Create").click();
            page.locator(".ace_tag-name").first().waitFor();

            type(author, "<p>\n<p th:text=\"${1 +}\">");
            assertThat(page.locator(".ace_gutter-cell.ace_error")).hasText("2");
            type(author, """
                    <p id="seen"></p><script>
                    const reach = (thing) => { try { thing(); return "open"; } catch { return "shut"; } };
                    seen.textContent = [origin, reach(() => parent.document.title), reach(() => document.cookie)];
                    </script>""");
            assertThat(preview(author).locator("#seen")).hasText("null,shut,shut");
            author.button("Save").click();
            assertThat(page.locator("#status")).hasText("Revision 2");
        }
    }

    private static void type(Operator author, String source) {
        author.page.evaluate("source => void ace.edit('code').setValue(source)", source);
    }

    private static void addSection(Operator operator, String type) {
        operator.button("Add section").click();
        operator.page.locator(".kinds [value=" + type + "]").click();
    }

    private static Locator field(Operator operator, String pointer) {
        return operator.page.locator("[data-at='" + pointer + "'] > :is(input, textarea)");
    }

    private static FrameLocator preview(Operator operator) {
        return operator.page.frameLocator("iframe.shown");
    }

    private static void publish(Operator operator, String button) {
        operator.button(button).click();
        confirm(operator);
    }

    private static void confirm(Operator operator) {
        operator.page.locator("dialog[open] form .primary").click();
        operator.page.locator(".receipt-mark").waitFor();
    }

    private static void awaitShop(String path, String text) {
        await().untilAsserted(
                        () -> assertThat(Jar.visit(Jar.demo(), path).body()).contains(text));
    }

    private static void save(String url, String template, String data) {
        try (Api cms = Jar.cms(Jar.demo())) {
            cms.sendJson(
                    "PUT", "/api/pages?url=" + url, Map.of("template", template, "data", Json.MAPPER.readTree(data)));
        }
    }
}
