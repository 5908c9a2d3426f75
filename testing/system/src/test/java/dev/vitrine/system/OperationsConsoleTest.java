package dev.vitrine.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.vitrine.cli.Api;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class OperationsConsoleTest {
    private static final String URL = "/operated";

    @Test
    void anSreRollsOutRollsBackTakesDownAndSetsAFlag() throws IOException, InterruptedException {
        try (var sre = Operator.as("sre");
                Api cms = Jar.cms(Jar.demo())) {
            cms.send(
                    "PUT",
                    "/api/templates/operated",
                    "text/html",
                    BodyPublishers.ofString("<p>[[${page.text}]] [[${flags.operated}]]</p>"));
            publish(cms, "first", "release");
            publish(cms, "second", "release");
            publish(cms, "third", "gray");
            Page page = sre.page;
            assertThat(page.locator("tr:has-text('render-1')")).isVisible();

            sre.link("Rollouts").click();
            sre.button("Start a rollout").click();
            page.getByLabel("Page URL").fill(URL);
            page.getByLabel("Percent of visitors").fill("120");
            sre.expect(422);
            page.keyboard().press("Enter");
            assertThat(page.locator(".field-error")).containsText("from 0 to 100");
            page.locator("[name=percent]").fill("100");
            page.keyboard().press("Enter");
            assertThat(page.locator(".toast")).containsText("1 of 1 nodes");
            Assertions.assertThat(shop()).contains("third");
            var rollout = page.locator("section:has-text('" + URL + "')");
            assertThat(rollout.locator(".chart.gray")).containsText("Views 1");
            assertThat(rollout.locator(".chart.gray path.views")).hasAttribute("d", Pattern.compile("v-40h"));
            rollout.locator(".danger").click();
            confirm(sre);

            sre.link("Releases").click();
            page.locator("tr:has-text('" + URL + "') button").click();
            page.getByLabel("Reason").fill("<b>wrong prices</b>");
            page.keyboard().press("Enter");
            assertThat(page.locator("tr:has-text('" + URL + "')").first()).containsText("Rolled back");
            Assertions.assertThat(shop()).contains("first");

            sre.link("Explain").click();
            page.getByLabel("Page URL").fill(Jar.demo().env("VITRINE_SHOP_URL") + URL + "?utm=1");
            page.keyboard().press("Enter");
            assertThat(page.locator("tbody")).containsText("It is pinned");

            sre.link("Switches").click();
            sre.button("Add flag").click();
            page.locator("dialog [name=name]").fill("flags.operated");
            page.locator("dialog [name=value]").fill("flagged");
            page.keyboard().press("Enter");
            assertThat(page.locator("tr:has-text('flags.operated')")).containsText(sre.name);
            Assertions.assertThat(shop()).contains("flagged");
            page.locator("tr:has-text('flags.operated') .danger").click();
            confirm(sre);

            sre.link("Rules").click();
            assertThat(page.locator("tr:has-text('" + URL + "')")).containsText("<b>wrong prices</b>");
            sre.button("Take down").click();
            page.locator("dialog input[name=target]").fill(URL);
            confirm(sre);
            Assertions.assertThat(Jar.visit(Jar.demo(), URL).statusCode()).isEqualTo(410);
            page.locator("[name=target][value='" + URL + "']").click();
            confirm(sre);
            page.locator("[name=url][value='" + URL + "']").click();
            confirm(sre);
            Assertions.assertThat(shop()).contains("second");

            sre.link("History").click();
            assertThat(page.locator("tr:has-text('" + URL + "')").first()).containsText("Pin · Removed");
            Assertions.assertThat(
                            cms.get("/api/audit?q=operated&actor=" + sre.name).findValuesAsString("action"))
                    .containsExactly(
                            "pin.removed",
                            "takedown.removed",
                            "takedown.set",
                            "switch.removed",
                            "switch.set",
                            "pin.set",
                            "gray.removed",
                            "gray.set");
        }
    }

    /** Returns when the screen that follows has loaded. */
    private static void confirm(Operator operator) {
        operator.page.evaluate("document.body.dataset.old = ''");
        operator.button("Confirm").click();
        operator.page.locator("body:not([data-old]) .toast").waitFor();
    }

    private static void publish(Api cms, String text, String channel) {
        cms.sendJson("PUT", "/api/pages?url=" + URL, Map.of("template", "operated", "data", Map.of("text", text)));
        cms.sendJson("POST", "/api/pages/publish?url=" + URL, Map.of("channel", channel));
    }

    private static String shop() throws IOException, InterruptedException {
        return Jar.visit(Jar.demo(), URL).body();
    }
}
