package dev.vitrine.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.JsonNode;

/** Two copies of control, with one node that polls the first and two that poll the second. */
abstract class OnTwoCopies {
    static {
        Awaitility.setDefaultPollInterval(Duration.ofMillis(25));
        Awaitility.setDefaultTimeout(Duration.ofSeconds(20));
    }

    final TestControl first = TestControl.pair().getFirst();
    final TestControl second = TestControl.pair().getLast();
    final Site site = new Site(first.sql());
    final ScriptedNode a = new ScriptedNode("a", first);
    final ScriptedNode b = new ScriptedNode("b", second);
    final ScriptedNode c = new ScriptedNode("c", second);
    final List<ScriptedNode> nodes = List.of(a, b, c);

    @BeforeEach
    void awaitFleet() {
        for (TestControl copy : TestControl.pair()) {
            await().untilAsserted(() -> assertThat(live(copy)).containsExactly("a", "b", "c"));
        }
    }

    @AfterEach
    void leave() {
        nodes.forEach(ScriptedNode::close);
        for (TestControl copy : TestControl.pair())
            await().until(() -> live(copy).isEmpty());
    }

    static List<String> live(TestControl copy) {
        return copy.get("/api/nodes")
                .valueStream()
                .filter(node ->
                        List.of("ok", "degraded").contains(node.get("health").asString()))
                .map(node -> node.get("node").asString())
                .toList();
    }

    /** Checks that the answer says so, and that it is true. */
    JsonNode onAll(TestControl.Answer answer) {
        JsonNode json = answer.ok();
        assertThat(json.get("applied") + " of " + json.get("nodes"))
                .as(answer.text())
                .isEqualTo("3 of 3");
        assertThat(nodes)
                .allMatch(node -> node.rules.revision() >= json.get("revision").asLong());
        return json;
    }

    static JsonNode named(JsonNode list, String member, String value) {
        return list.valueStream()
                .filter(item -> item.path(member).asString("").equals(value))
                .findAny()
                .orElseThrow(() -> new AssertionError("No " + value + " in " + list));
    }
}
