package dev.vitrine.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.Digests;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.rules.SwitchValue;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RulesTest extends OnTwoCopies {
    @Test
    void takedownsNeedNoPageAndKeepIdsApart() {
        onAll(first.put("/api/takedowns?url=/never/", "{'reason': 'recall'}"));
        onAll(first.call("PUT", "/api/takedowns?product=A%2F1", null));
        onAll(second.put("/api/takedowns?product=a%2F1", "{}"));
        onAll(second.delete("/api/takedowns?product=A%2F1"));

        assertThat(a.rules.urlTakedowns()).contains(PageUrl.parse("/never"));
        assertThat(a.rules.productTakedowns()).contains("a/1").doesNotContain("A/1");
        assertThat(first.get("/api/rules/history?product=A%2F1")).hasSize(2);
        assertThat(first.put("/api/takedowns", "{}").problem(422)).contains("either");
        assertThat(first.put("/api/takedowns?url=/x&product=1", "{}").problem(422))
                .contains("either");
    }

    @Test
    void aSwitchIsSetForAllOrForOneSite() {
        onAll(first.put("/api/switches/read.replica", "{'value': false}"));
        assertThat(first.put("/api/switches/read.replica", "{'value': true, 'site': 'east'}")
                        .message())
                .contains("No live node is of that site");
        onAll(first.put("/api/switches/flags.discount", "{'value': 19.90}"));

        assertThat(c.rules.switches())
                .contains(
                        new SwitchValue("read.replica", false, null, null),
                        new SwitchValue("read.replica", true, "east", null),
                        new SwitchValue("flags.discount", new BigDecimal("19.90"), null, null));
        JsonNode listed = named(second.get("/api/switches"), "name", "read.replica");
        assertThat(listed.get("default") + " " + listed.get("value") + " " + listed.get("type"))
                .isEqualTo("true false \"boolean\"");
        assertThat(named(second.get("/api/switches"), "name", "flags.discount").get("settings"))
                .hasSize(1);

        onAll(first.delete("/api/switches/read.replica"));
        assertThat(c.rules.switches())
                .filteredOn(set -> set.name().equals("read.replica"))
                .extracting(SwitchValue::site)
                .containsExactly("east");
        assertThat(named(first.get("/api/switches"), "name", "read.replica")
                        .get("value")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aSwitchThatCannotWorkIsRefused() {
        assertThat(first.put("/api/switches/read.redis", "{'value': false}").problem(422))
                .contains("read.primary");
        assertThat(first.delete("/api/switches/read.redis").problem(422)).contains("no switch");
        assertThat(first.put("/api/switches/read.cms", "{'value': 'false'}").problem(422))
                .contains("true or false");
        assertThat(first.put("/api/switches/read.cms", "{'value': false, 'expiresIn': 'soon'}")
                        .problem(422))
                .contains("30s");
        assertThat(first.put("/api/switches/read.cms", "{'value': false, 'expires': '1m'}")
                        .problem(422))
                .isEqualTo("\"expires\" is none of expiresIn, reason, site, value.");
    }

    @Test
    void anExpiredSwitchIsRemovedOnce() {
        onAll(first.put("/api/switches/read.atoms", "{'value': false, 'expiresIn': '10m'}"));
        assertThat(a.rules.switches()).anyMatch(set -> set.name().equals("read.atoms") && set.expiresAt() != null);

        TestControl.skip(Duration.ofMinutes(10));

        await().until(() ->
                a.rules.switches().stream().noneMatch(set -> set.name().equals("read.atoms")));
        assertThat(first.get("/api/rules/history?limit=2").findValuesAsString("action"))
                .containsExactly("expired", "set");
    }

    @Test
    void changesAtBothCopiesAtOnceAreAllKept() {
        List<Long> revisions = IntStream.range(0, 40)
                .boxed()
                .gather(Gatherers.mapConcurrent(
                        8,
                        i -> (i % 2 == 0 ? first : second)
                                .put("/api/takedowns?product=race" + i, "{}")
                                .ok()
                                .get("revision")
                                .asLong()))
                .toList();

        assertThat(revisions).doesNotHaveDuplicates();
        for (ScriptedNode node : nodes) {
            await().untilAsserted(() -> assertThat(node.rules.productTakedowns())
                    .filteredOn(id -> id.startsWith("race"))
                    .hasSize(40));
        }
    }

    @Test
    void nodesGetTheHashesOfTokensAndThePublicApiNeverShowsThem() {
        String token = "a token for the night shift";
        String hash = HexFormat.of().formatHex(Digests.sha256().digest(token.getBytes(UTF_8)));

        first.sql().update("INSERT INTO tokens (name, hash) VALUES ('night', ?)", hash);

        await().until(() -> "night".equals(c.rules.tokens().get(hash)));
        assertThat(first.call(token, "GET", "/api/rules", null).ok().toString()).doesNotContain(hash);
        assertThat(first.get("/api/rules/history").toString()).contains("night").doesNotContain(hash);

        first.sql().update("DELETE FROM tokens WHERE name = 'night'");

        await().until(() -> !c.rules.tokens().containsKey(hash));
        await().until(() -> first.call(token, "GET", "/api/rules", null).status() == 401);
    }

    @Test
    void theApiIsDescribedWithoutItsInternalCalls() {
        assertThat(first.get("/api/openapi").get("paths").propertyNames())
                .contains(
                        "/api/gray", "/api/pins", "/api/releases/{id}/rollback", "/api/switches/{name}", "/api/explain")
                .allMatch(path -> path.startsWith("/api/"));
    }
}
