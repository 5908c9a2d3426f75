package dev.vitrine.system;

import static dev.vitrine.system.Shop.eventually;
import static dev.vitrine.system.Shop.query;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** An SRE's calls on three render nodes, while shoppers keep coming and none of them gets an error. */
class ControlRulesTest {
    private static final String PRODUCTS = "/ctl/p/{product}";

    private final Shop shop = Shop.shared();
    private final List<String> visited = new CopyOnWriteArrayList<>(List.of("/ctl/p/ctl-0"));
    private final ConcurrentLinkedQueue<String> failures = new ConcurrentLinkedQueue<>();
    private final AtomicInteger visits = new AtomicInteger();
    private final Deque<String> rulesToDelete = new ArrayDeque<>();
    private volatile int nodesVisited = Shop.NODES;
    private volatile boolean open = true;
    private Thread shoppers;

    @BeforeAll
    static void stock() {
        Shop shop = Shop.shared();
        IntStream.range(0, 4)
                .forEach(n -> shop.putRecords(
                        "product", "{\"id\": \"ctl-%d\", \"title\": \"Item %d\", \"parts\": %d}".formatted(n, n, n)));
        shop.release(PRODUCTS, "[[${product.title}]]");
        IntStream.range(0, 4).forEach(n -> shop.awaitPage("/ctl/p/ctl-" + n, "Item " + n));
    }

    @BeforeEach
    void openTheDoors() {
        awaitFleet();
        shoppers = Thread.startVirtualThread(() -> {
            do {
                int n = visits.get();
                String target = visited.get(n / Shop.NODES % visited.size());
                try {
                    Shop.Answer page = shop.visit(1 + n % nodesVisited, target, "Cookie", "vitrine_visitor=s" + n);
                    if (page.status() != 200) failures.add(target + ": " + page.status());
                } catch (RuntimeException e) {
                    failures.add(target + ": " + e);
                }
                visits.incrementAndGet();
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            } while (open);
        });
    }

    @AfterEach
    void noShopperGotAnError() throws InterruptedException {
        open = false;
        shoppers.join();
        for (String rule : rulesToDelete)
            eventually().until(() -> shop.control("DELETE", rule, "").status() == 200);
        assertThat(failures).isEmpty();
    }

    @Test
    void aPinAnUnpinAndASwitchAreOnAllNodesWhenTheyAnswer() {
        String oldest = shop.release("/ctl/pin", "oldest");
        IntStream.range(0, 5).forEach(n -> shop.release("/ctl/pin", "v" + n + " [[${flags.ctlNote}]]"));
        shop.awaitPage("/ctl/pin", "v4");
        visited.add("/ctl/pin");

        set("/api/pins?url=/ctl/pin", "{\"version\": \"previous\"}");
        assertThat(everywhere("/ctl/pin")).containsOnly("v3 ");
        set("/api/pins?url=/ctl/pin", "{\"version\": \"" + oldest + "\"}");
        assertThat(everywhere("/ctl/pin")).containsOnly("oldest");
        JsonNode explained =
                shop.control("GET", "/api/explain?url=/ctl/pin", "").json();
        assertThat(explained.findValuesAsString("rule")).containsExactly("pin", "pin", "pin");
        assertThat(explained.findValuesAsString("version")).containsOnly(oldest);

        onAll(shop.control("DELETE", "/api/pins?url=/ctl/pin", ""));
        assertThat(everywhere("/ctl/pin")).containsOnly("v4 ");
        set("/api/switches/flags.ctlNote", "{\"value\": \"<sold out>\"}");
        assertThat(everywhere("/ctl/pin")).containsOnly("v4 &lt;sold out&gt;");
        assertThat(shop.control("GET", "/api/nodes", "").json().findValuesAsString("schemaDiffers"))
                .containsOnly("false");
    }

    @Test
    void aFifthOfVisitorsGetTheGrayOnEveryNodeAndStayInItAsItGrows() {
        shop.release("/ctl/share", "release");
        shop.publish("gray", "/ctl/share", "gray", "{}");
        shop.awaitPage("/ctl/share", "release");
        visited.add("/ctl/share");
        set("/api/gray?url=/ctl/share", "{\"percent\": 20}");
        eventually()
                .until(() -> explained("/ctl/share")
                        .findValuesAsString("grayPercent")
                        .equals(List.of("20.0", "20.0", "20.0")));
        List<Integer> visitors = IntStream.range(0, 10_000).boxed().toList();

        Set<Integer> fifth = inGray(1, visitors);

        assertThat(fifth).hasSizeBetween(1850, 2150);
        List<Integer> sample = visitors.subList(0, 1000);
        Set<Integer> ofSample = sample.stream().filter(fifth::contains).collect(toSet());
        assertThat(List.of(inGray(2, sample), inGray(3, sample))).containsOnly(ofSample);
        set("/api/gray?url=/ctl/share", "{\"percent\": 50}");
        assertThat(inGray(2, List.copyOf(fifth))).isEqualTo(fifth);
        assertThat(inGray(3, sample)).hasSizeBetween(420, 580);
    }

    @Test
    void aGrayThatFailsOnSomeProductsAbortsItselfAndSaysWhy() {
        shop.publish("gray", PRODUCTS, "[[${product.title}]] at [[${12 / product.parts}]] a part", "{}");
        visited.add("/ctl/p/ctl-2");
        String gray = "/api/gray" + query(PRODUCTS);

        set(gray, "{\"steps\": [{\"percent\": 20}, {\"percent\": 100}]}");

        eventually()
                .untilAsserted(() -> assertThat(shop.control("GET", gray, "")
                                .json()
                                .get("state")
                                .asString())
                        .startsWith("aborted: At 20% the gray failed to render")
                        .contains("the release failed 0 of", "The last failure: "));
        eventually()
                .until(() -> explained("/ctl/p/ctl-2").findValues("grayPercent").stream()
                        .allMatch(JsonNode::isNull));
    }

    @Test
    void theLatestReleaseIsRolledBackByOneWhoKnowsNeitherUrlNorVersion() {
        shop.release("/ctl/rollback", "good");
        shop.release("/ctl/rollback", "bad");
        shop.awaitPage("/ctl/rollback", "bad");
        visited.add("/ctl/rollback");
        rulesToDelete.add("/api/pins?url=/ctl/rollback");

        String latest =
                shop.control("GET", "/api/releases", "").json().at("/0/id").asString();
        onAll(shop.control("POST", "/api/releases/" + latest + "/rollback", ""));

        assertThat(everywhere("/ctl/rollback")).containsOnly("good");
    }

    @Test
    void aProductThatIsTakenDownIsGoneFromItsPageAndFromFloors() {
        String floor = "<i th:each=\"card : ${page.cards}\" th:text=\"${card.title}\"></i>";
        shop.publish(
                "release", "/ctl/floor", floor, "{\"cards\": [{\"$product\": \"ctl-1\"}, {\"$product\": \"ctl-3\"}]}");
        shop.awaitPage("/ctl/floor", "Item 3");
        visited.add("/ctl/floor");

        set("/api/takedowns?product=ctl-3", "{\"reason\": \"recall\"}");

        assertThat(everywhere("/ctl/p/ctl-3")).containsOnly("410");
        assertThat(everywhere("/ctl/floor")).containsOnly("<i>Item 1</i>");
        onAll(shop.control("DELETE", "/api/takedowns?product=ctl-3", ""));
        assertThat(everywhere("/ctl/p/ctl-3")).containsOnly("Item 3");
    }

    @Test
    void aReceiptSaysWhatShoppersSee() {
        String first = shop.release("/ctl/receipt", "page");
        expectReceipt("release", "live on 3 of 3 nodes");
        expectReceipt("predeploy", "ready to preview on 3 of 3 nodes");
        expectReceipt("gray", "no share is set for this gray yet; it is ready on 3 of 3 nodes");
        set("/api/pins?url=/ctl/receipt", "{\"version\": \"" + first + "\"}");
        expectReceipt("release", "hidden by a pin on 3 of 3 nodes");

        eventually()
                .untilAsserted(() -> assertThat(receipt(shop.cms("DELETE", "/api/pages?url=/ctl/receipt", "")))
                        .isEqualTo("offline on 3 of 3 nodes"));
        assertThat(everywhere("/ctl/receipt")).containsOnly("404");
    }

    @Test
    void aNodeThatRestartsWhileControlIsDownKeepsItsPinsAndTakedowns() {
        shop.release("/ctl/kept", "good");
        shop.release("/ctl/kept", "bad");
        shop.release("/ctl/gone", "recalled");
        shop.awaitPage("/ctl/gone", "recalled");
        set("/api/pins?url=/ctl/kept", "{\"version\": \"previous\"}");
        set("/api/takedowns?url=/ctl/gone", "{}");
        visited.add("/ctl/kept");
        nodesVisited = Shop.NODES - 1;
        int before = visits.get();
        eventually().until(() -> visits.get() > before + 1);

        shop.without("control", () -> {
            shop.without(
                    "render-3",
                    () -> assertThat(receipt(publish("/ctl/kept", "release"))).contains("control does not answer"));

            assertThat(everywhere("/ctl/kept")).containsOnly("good");
            assertThat(everywhere("/ctl/gone")).containsOnly("410");
        });
        awaitFleet();
    }

    @Test
    void withSqlDownASwitchIsOverriddenOnANodeAndTheFleetViewShowsIt() {
        shop.release("/ctl/override", "[[${flags.ctlLight} ? 'light' : 'full']]");
        shop.awaitPage("/ctl/override", "full");
        visited.add("/ctl/override");
        String flag = "/api/switches/flags.ctlLight";

        shop.without("sql", () -> {
            Shop.Answer refused = shop.control("PUT", flag, "{\"value\": true}");
            assertThat(refused.status()).isEqualTo(503);
            assertThat(refused.text()).contains("override a switch");
            String node = shop.control("GET", "/api/nodes", "")
                    .ok()
                    .json()
                    .at("/1/address")
                    .asString();

            shop.api(node, "PUT", flag, "application/json", "{\"value\": true, \"expiresIn\": \"2m\"}")
                    .ok();

            assertThat(everywhere("/ctl/override")).containsExactlyInAnyOrder("full", "light", "full");
            eventually()
                    .untilAsserted(() -> assertThat(shop.control("GET", "/api/nodes", "")
                                    .json()
                                    .at("/1/overrides")
                                    .toString())
                            .contains("flags.ctlLight"));
            shop.api(node, "DELETE", flag, "application/json", "").ok();
        });
        eventually().until(() -> shop.control("DELETE", flag, "").status() == 200);
        eventually()
                .until(() -> shop.cms("GET", "/api/pages/versions?url=/ctl/override", "")
                                .status()
                        == 200);
    }

    private void awaitFleet() {
        eventually().untilAsserted(() -> onAll(shop.control("DELETE", "/api/takedowns?url=/ctl/roll-call", "")));
    }

    private void set(String rule, String json) {
        rulesToDelete.add(rule);
        onAll(shop.control("PUT", rule, json));
    }

    private static void onAll(Shop.Answer answer) {
        JsonNode json = answer.ok().json();
        assertThat(json.get("applied") + " of " + json.get("nodes"))
                .as(answer.text())
                .isEqualTo("3 of 3");
    }

    /** Each node's page, or else its status. */
    private List<String> everywhere(String target) {
        return IntStream.rangeClosed(1, Shop.NODES)
                .mapToObj(node -> shop.visit(node, target))
                .map(page -> page.status() == 200 ? page.text() : String.valueOf(page.status()))
                .toList();
    }

    private JsonNode explained(String url) {
        return shop.control("GET", "/api/explain" + query(url), "").ok().json();
    }

    private Set<Integer> inGray(int node, List<Integer> visitors) {
        return visitors.stream()
                .gather(Gatherers.mapConcurrent(8, visitor -> {
                    Shop.Answer page = shop.visit(node, "/ctl/share", "Cookie", "vitrine_visitor=v" + visitor)
                            .ok();
                    return page.text().equals("gray") ? visitor : -1;
                }))
                .filter(visitor -> visitor >= 0)
                .collect(toSet());
    }

    /** A receipt waits for one second, which a busy machine may not keep: so it publishes again. */
    private void expectReceipt(String channel, String message) {
        eventually()
                .untilAsserted(() ->
                        assertThat(receipt(publish("/ctl/receipt", channel))).isEqualTo(message));
    }

    private Shop.Answer publish(String url, String channel) {
        return shop.cms("POST", "/api/pages/publish" + query(url), "{\"channel\": \"" + channel + "\"}");
    }

    private static String receipt(Shop.Answer answer) {
        return answer.ok().json().at("/receipt/message").asString();
    }
}
