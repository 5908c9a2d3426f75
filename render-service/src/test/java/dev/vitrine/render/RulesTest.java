package dev.vitrine.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.Secret;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Explainer;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.model.rules.SwitchValue;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Pins, grays, takedowns and flags, as a node applies them. */
class RulesTest {
    private static final String FLOOR = "<i th:each='c : ${page.floor}' th:text='${c.title}'></i>";
    private static Node node;
    private static ScriptedControl control;

    @BeforeAll
    static void start() {
        node = new Node().start();
        control = node.control;
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @AfterEach
    void clear() {
        control.isUp = true;
        node.originIsUp = true;
        control.clear();
    }

    @Test
    void aPinHoldsAboveLaterReleasesAndGraysUntilItIsDeleted() {
        String first = node.release("/pinned", "one");
        node.release("/pinned", "two");
        node.put("/pinned", Published.GRAY, "gray");
        gray("/pinned", 100);
        String date = node.get("/pinned").header("Last-Modified");

        pin("/pinned", first);
        node.release("/pinned", "three");

        assertThat(date).isNull();
        assertThat(node.get("/pinned").text()).isEqualTo("one");
        assertThat(node.get("/pinned").header("Vitrine-Version")).isEqualTo(first);
        control.clear();
        assertThat(node.get("/pinned").text()).isEqualTo("three");
    }

    @Test
    void aPinnedReleaseThatRedisLacksComesFromAnOriginAndIsNeverReplacedByTheLiveOne() {
        PageUrl url = PageUrl.parse("/old");
        String old = node.release("/old", "old");
        var fields = new HashMap<>(node.truth.get(new Key.Page(url)));
        node.truth.put(new Key.Release(url, Version.parse(old)), Map.of(old, fields.get(old)));
        node.truth.remove(new Key.Page(url));
        node.release("/old", "bad");
        pin("/old", old);

        node.originIsUp = false;
        assertThat(node.get("/old").status()).isEqualTo(503);
        node.originIsUp = true;
        assertThat(node.get("/old").text()).isEqualTo("old");
    }

    @Test
    void aGrayIsStickyPrivateAndCountedAndSetsItsCookieOnlyWhereNeeded() {
        String release = node.release("/gray", "[[${version}]]");
        node.put("/gray", Published.GRAY, "[[${version}]]");
        node.skip(Duration.ofMinutes(6));
        assertThat(node.get("/gray").header("Set-Cookie")).isNull();
        assertThat(node.get("/gray").header("Cache-Control")).startsWith("public");

        gray("/gray", 50);

        Set<String> seen = new HashSet<>();
        for (int visitor = 0; visitor < 40; visitor++) {
            Node.Answer first = node.get("/gray");
            Node.Answer again = node.get(
                    "/gray",
                    "Cookie",
                    "not_vitrine_visitor=1; " + first.header("Set-Cookie").split(";", 2)[0] + "; a=b");
            assertThat(again.text()).isEqualTo(first.text()).isEqualTo(first.header("Vitrine-Version"));
            assertThat(again.header("Server-Timing")).isEqualTo("version;desc=" + first.text());
            assertThat(again.header("Set-Cookie")).isNull();
            assertThat(again.header("Cache-Control")).startsWith("private");
            seen.add(first.text());
        }
        assertThat(seen).containsExactlyInAnyOrder(release, "abVersion");
        await().untilAsserted(() -> assertThat(control.report.grays())
                .singleElement()
                .satisfies(count ->
                        assertThat(count.gray().plus(count.release())).isEqualTo(new NodeReport.Count(80, 0))));

        node.put("/gray", Published.GRAY, "a newer gray, with no share yet");
        assertThat(IntStream.range(0, 20).mapToObj(_ -> node.get("/gray").text()))
                .containsOnly(release);
    }

    @Test
    void aGrayThatFailsGivesTheReleaseAndIsReported() {
        node.record("product", "g", Map.of("title", "G"));
        node.release("/g/{product}", "release");
        node.put("/g/{product}", Published.GRAY, "[[${product.size.width}]]");
        gray("/g/{product}", 100);

        assertThat(node.get("/g/g").text()).isEqualTo("release");

        await().untilAsserted(() -> assertThat(control.report.grays())
                .singleElement()
                .satisfies(count -> {
                    assertThat(count.gray()).isEqualTo(new NodeReport.Count(1, 1));
                    assertThat(count.lastFailure()).contains("line 1");
                }));
    }

    @Test
    void aVersionWhoseRecordsCannotBeReadGivesWayToWhatTheNodeHoldsButNeverToWhatAPinHides() {
        String cold = "{\"floor\": [{\"$product\": \"cold\"}]}";
        String oldest = node.release("/needs", FLOOR, cold);
        node.release("/needs", "held");
        node.put("/needs", Published.GRAY, FLOOR, cold);
        assertThat(node.get("/needs").text()).isEqualTo("held");
        node.originIsUp = false;
        gray("/needs", 100);

        assertThat(node.get("/needs").text()).isEqualTo("held");
        control.clear();
        node.release("/needs", FLOOR, cold);
        assertThat(node.get("/needs").text()).isEqualTo("held");
        assertThat(node.get("/needs").header("Cache-Control")).isEqualTo("no-store");
        pin("/needs", oldest);
        assertThat(node.get("/needs").status()).isEqualTo(503);
    }

    @Test
    void aPatternIsTakenDownByItsShapeAndForItsHost() {
        node.record("product", "s", Map.of("title", "S"));
        node.release("/s/{product}", "page");
        node.release("/s/literal", "literal");
        control.urlTakedowns.add(PageUrl.parse("//other.example/s/{product}"));
        control.apply();
        assertThat(node.get("/s/s").status()).isEqualTo(200);

        control.urlTakedowns.add(PageUrl.parse("//127.0.0.1/s/{id}"));
        control.apply();

        assertThat(node.get("/s/s").status()).isEqualTo(410);
        assertThat(node.get("/s/literal").status()).isEqualTo(200);
    }

    @Test
    void aTakedownIs410AboveEverythingAndLeavesTheFloors() {
        List.of("t1", "t2", "t3").forEach(id -> node.record("product", id, Map.of("title", id)));
        String version = node.release("/{product}", "[[${product.title}]]");
        node.release(
                "/floor",
                FLOOR,
                "{\"floor\": [{\"$product\": \"t1\"}, {\"$product\": \"t2\"}, {\"$product\": \"t3\"}]}");
        pin("/{product}", version);
        assertThat(Stream.of("/t1", "/t2", "/floor").map(path -> node.get(path).text()))
                .containsExactly("t1", "t2", "<i>t1</i><i>t2</i><i>t3</i>");

        control.productTakedowns.add("t1");
        control.urlTakedowns.addAll(List.of(PageUrl.parse("/t2"), PageUrl.parse("/never/existed")));
        control.set("serve.stale-only", true);

        assertThat(Stream.of("/t1", "/g/../t1", "/t2/", "/never/existed")
                        .map(path -> node.get(path).status()))
                .containsOnly(410);
        assertThat(node.get("/floor").text()).isEqualTo("<i>t3</i>");
        control.clear();
        assertThat(node.get("/floor").text()).isEqualTo("<i>t1</i><i>t2</i><i>t3</i>");
    }

    @Test
    void aFlagIsForItsSiteUntilItExpiresAndAnOverrideWins() {
        node.release("/flagged", "[[${flags.banner}]]");
        assertThat(node.get("/flagged").text()).isEmpty();
        control.switches.add(
                new SwitchValue("flags.banner", "here", "default", node.now().plusSeconds(60)));
        control.switches.add(new SwitchValue("flags.banner", "elsewhere", "east", null));
        control.set("flags.banner", "<all>");
        assertThat(node.get("/flagged").text()).isEqualTo("here");
        node.skip(Duration.ofSeconds(61));
        assertThat(node.get("/flagged").text()).isEqualTo("&lt;all&gt;");

        String body = "{\"value\": \"mine\", \"expiresIn\": \"10m\"}";
        String token = "Bearer " + ScriptedControl.TOKEN;
        assertThat(node.call("PUT", "/api/switches/flags.banner?caller=x", "Bearer wrong", body)
                        .status())
                .isEqualTo(401);
        assertThat(node.call("PUT", "/api/switches/flags.banner", token, "{\"value\": 1}")
                        .text())
                .contains("expiresIn");
        assertThat(node.call("PUT", "/api/switches/read.cms", token, body).text())
                .contains("true or false");
        assertThat(node.call("PUT", "/api/switches/flags.banner", token, body).status())
                .isEqualTo(200);

        assertThat(node.get("/flagged").text()).isEqualTo("mine");
        await().until(() -> control.report.overrides().size() == 1);
        node.skip(Duration.ofMinutes(11));
        assertThat(node.get("/flagged").text()).isEqualTo("&lt;all&gt;");
    }

    @Test
    void aNodeThatRestartsWhileControlIsDownKeepsItsRules() {
        String first = node.release("/kept", "one");
        node.release("/kept", "two");
        control.urlTakedowns.add(PageUrl.parse("/removed"));
        pin("/kept", first);
        control.isUp = false;

        node.restart();

        assertThat(node.get("/kept").text()).isEqualTo("one");
        assertThat(node.get("/removed").status()).isEqualTo(410);
    }

    @Test
    void aNodeExplainsWhatItWouldServe() {
        node.record("product", "e", Map.of("title", "E", "brandId", "b"));
        String first = node.release("/e/{product}", "[[${product.title}]][[${brand?.name}]]");
        String second = node.release("/e/{product}", "two");
        pin("/e/{product}", first);

        Explainer.Explanation page = explain("/e/e");
        assertThat(page)
                .extracting("status", "version", "rule", "held")
                .containsExactly(200, first, "pin", Map.of("current", Version.parse(second)));
        assertThat(page.records()).containsExactly("view:{product:e}", "view:{brand:b}");
        assertThat(explain("/e/e").tier()).isEqualTo("memory");
        assertThat(explain("/e/%7Bproduct%7D")).extracting("version", "records").containsExactly(first, List.of());
        assertThat(explain("/e/none").status()).isEqualTo(404);
        assertThat(explain("/no/such/page").rule()).isEqualTo("no-page");
        assertThat(node.call("GET", "/internal/explain?url=/", "Bearer " + ScriptedControl.TOKEN, "")
                        .status())
                .isEqualTo(401);
    }

    private static Explainer.Explanation explain(String url) {
        Node.Answer answer =
                node.call("GET", "/internal/explain?url=" + url, new Secret(Node.SECRET).internalAuthorization(), "");
        return Json.read(answer.response().body(), Explainer.Explanation.class);
    }

    private static void pin(String url, String version) {
        control.pins.add(new Rules.Pin(PageUrl.parse(url), Version.parse(version)));
        control.apply();
    }

    private static void gray(String url, double percent) {
        control.grays.add(new Rules.Gray(PageUrl.parse(url), node.lastSnapshot(), percent));
        control.apply();
    }
}
