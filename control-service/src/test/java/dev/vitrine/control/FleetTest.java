package dev.vitrine.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.Receipts;
import dev.vitrine.model.rules.SwitchValue;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FleetTest extends OnTwoCopies {
    @Test
    void aNodeThatDoesNotApplyAChangeIsNamedAndShownAsLagging() {
        c.applies = false;

        JsonNode answer = first.put("/api/takedowns?url=/lagging", "{}").ok();

        assertThat(answer.get("applied") + " of " + answer.get("nodes") + " " + answer.get("behind"))
                .isEqualTo("2 of 3 [\"c\"]");
        await().until(() -> node("c").get("health").asString().equals("degraded"));
        assertThat(node("c").get("lagMillis").asLong()).isPositive();
        assertThat(node("b").get("lagMillis").asLong()).isZero();
    }

    @Test
    void nodesThatLeftOrDiedStopCounting() {
        a.close();
        assertThat(live(first)).containsExactly("b", "c");
        b.crash();

        await().until(() -> node("b").get("health").asString().equals("silent"));
        JsonNode answer = first.put("/api/takedowns?url=/alone", "{}").ok();
        assertThat(answer.get("applied") + " of " + answer.get("nodes")).isEqualTo("1 of 1");

        try (var _ = new ScriptedNode("b", first)) {
            assertThat(first.get("/api/nodes").findValuesAsString("health")).containsExactly("left", "ok", "ok");
        }
    }

    @Test
    void theFleetViewShowsOverridesViewsAndADifferingSchema() {
        b.overrides = List.of(new SwitchValue(
                "read.views", false, null, TestControl.CLOCK.instant().plusSeconds(600)));
        b.hottest = List.of(new NodeReport.VersionCount(PageUrl.parse("/hot"), "abVersion", 12, 1));
        b.schema = "another";

        await().until(() -> node("b").get("schemaDiffers").asBoolean());
        assertThat(node("b").at("/overrides/0/name").asString()).isEqualTo("read.views");
        assertThat(node("b").at("/views/0/views").asInt()).isEqualTo(12);
        assertThat(node("a").get("health").asString()).isEqualTo("ok");
        assertThat(first.delete("/api/switches/read.views").message()).endsWith("An override wins over this on b.");
    }

    @Test
    void explainAsksEveryNodeAndReportsOneThatHangs() {
        var released = new CompletableFuture<Void>();
        a.explainer = query -> a.explanation("/x", query, Map.of(), null);
        b.explainer = _ -> released.thenApply(_ -> b.explanation("/x", "late", Map.of(), null))
                .join();

        JsonNode answers =
                first.get("/api/explain?url=/x/%3Futm=1&visitor=v%2B1").get("nodes");
        released.complete(null);

        assertThat(answers.findValuesAsString("node")).containsExactly("a", "b", "c");
        assertThat(answers.findValuesAsString("rule")).containsExactly("url=/x&visitor=v+1", "current");
        assertThat(answers.at("/1/error").asString()).startsWith("It did not answer");
    }

    @Test
    void aReceiptWaitsForANodeThatIsAboutToHaveTheRelease() {
        var asked = new AtomicInteger();
        a.explainer = _ -> a.explanation("/x", "current", Map.of("current", new Version(2)), null);
        b.explainer = _ -> b.explanation("/x", "pin", Map.of("current", new Version(2)), null);
        c.explainer = _ -> c.explanation(
                "/x", "current", Map.of("current", new Version(asked.incrementAndGet() < 2 ? 1 : 2)), null);

        await().untilAsserted(() -> {
            asked.set(0);
            assertThat(first.internal(Receipts.class).reach("/x", "current", "2"))
                    .isEqualTo(new Receipts.Reach(3, 3, 2, "live on 2 of 3 nodes; hidden by a pin on 1 of 3 nodes"));
        });
    }

    private JsonNode node(String name) {
        return named(first.get("/api/nodes"), "node", name);
    }
}
