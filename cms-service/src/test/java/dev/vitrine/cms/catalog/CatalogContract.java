package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.catalog.Upstream;
import dev.vitrine.model.catalog.Upstream.Fetch;
import dev.vitrine.testkit.KafkaServer;
import dev.vitrine.web.Peers;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.web.util.UriUtils;

/** What the catalogue does on every database. In ids and JSON, {@code ~} stands for this test's own prefix. */
abstract class CatalogContract {
    private final String prefix = "t" + UUID.randomUUID().toString().substring(0, 8) + "-";
    private Announcements announced;

    abstract TestCms cms();

    @BeforeEach
    void listen() {
        announced = new Announcements(cms(), KafkaServer.shared(), prefix);
    }

    @Test
    void aRecordComesBackAsItWasSent() {
        String record = """
                {"id":"~007","price":19.90,"tiny":0.000000010,"big":9007199254740993,"title":"🧦 袜 \\\\ ' \\"","x":{"y":[null,-0]}}""";

        assertThat(put(record).ok().text()).isEqualTo("{\"accepted\":1}");

        assertThat(get("~007").ok().text()).isEqualTo(own(record));
        assertThat(announced.take()).containsExactly("normal product:007 all");
    }

    @Test
    void recordsAreFoundByTitleNameIdOrSku() {
        put("""
                {"id":"~a","title":"Café TABLE 100%","summary":"stool"}
                {"id":"~b","name":"圆桌 table","variants":[{"sku":"RT_07"},{"sku":9007199254740993}]}
                {"id":"~c","title":"Stool 100 RTX07"}""").ok();

        assertThat(search("table")).containsExactly("a", "b");
        assertThat(search("Tab cafe")).containsExactly("a");
        assertThat(search("桌")).containsExactly("b");
        assertThat(search("rt_07")).containsExactly("b");
        assertThat(search("9007199254740993")).containsExactly("b");
        assertThat(search("100%")).containsExactly("a");
        assertThat(search("~c")).containsExactly("c");
        assertThat(cms().get(own("/api/catalog/product?q=~&limit=1&after=~a"))
                        .json()
                        .get("next")
                        .asString())
                .isEqualTo(own("~b"));

        put("{\"id\":\"~a\",\"title\":\"Stool\"}").ok();
        cms().delete(own("/api/catalog/product/~c")).ok();
        assertThat(search("stool")).containsExactly("a");
        assertThat(search("cafe")).isEmpty();
    }

    private List<String> search(String words) {
        return cms().get("/api/catalog/product?q=" + UriUtils.encode(own("~ " + words), UTF_8))
                .ok()
                .json()
                .get("items")
                .valueStream()
                .map(item -> item.get("id").asString().substring(prefix.length()))
                .toList();
    }

    @Test
    void numericIdsBecomeText() {
        put("{\"id\": 9007199254740993, \"categoryId\": 12, \"otherId\": 13}").ok();

        assertThat(get("9007199254740993").ok().text())
                .isEqualTo("{\"id\":\"9007199254740993\",\"categoryId\":\"12\",\"otherId\":13}");
    }

    @Test
    void idsThatDifferOnlySlightlyAreDifferentRecords() {
        List<String> ids = List.of("~a", "~A", "~a ", "~á", "~a/b%c;d?e\\f+g", "~a.json", "~" + "🧦".repeat(245));
        put(ids.stream()
                        .map(id -> Json.MAPPER.writeValueAsString(Map.of("id", id)))
                        .collect(joining("\n")))
                .ok();

        for (String id : ids)
            assertThat(get(id).ok().json().get("id").asString()).isEqualTo(own(id));
    }

    @Test
    void anIdThatCannotStandInAPathGoesInTheQuery() {
        put("{\"id\":\"..\"}").ok();

        assertThat(cms().get("/api/catalog/product?id=..").ok().text()).isEqualTo("{\"id\":\"..\"}");
        cms().delete("/api/catalog/product?id=..").ok();
        cms().get("/api/catalog/product?id=..").problem(404);
        assertThat(cms().delete("/api/catalog/product").problem(400)).contains("'id'");
    }

    @Test
    void aBadLineChangesNothing() {
        Answer answer = put(lines(300, n -> "{\"id\":\"~" + n + "\"}") + "\n{\"id\":\"~x\",}");

        assertThat(answer.problem(422)).contains("line 301");
        assertThat(answer.json().get("line").asInt()).isEqualTo(301);
        get("~0").problem(404);
        assertThat(announced.take()).isEmpty();
    }

    @Test
    void theLastLineWithAnIdCounts() {
        put("{\"id\":\"~a\",\"price\":1}\n{\"id\":\"~a\",\"stock\":2}").ok();

        assertThat(get("~a").text()).isEqualTo(own("{\"id\":\"~a\",\"stock\":2}"));
        assertThat(announced.take()).containsExactly("normal product:a all");
    }

    @Test
    void onlyTheDimensionsThatChangedAreAnnounced() {
        put("{\"id\":\"~a\",\"title\":\"é\",\"price\":19.90,\"stock\":3,\"specs\":{\"a\":1,\"b\":2}}")
                .ok();
        announced.take();

        put("{\"stock\": 3, \"specs\": {\"a\": 1, \"b\": 2}, \"price\": 19.90, \"title\": \"\\u00e9\", \"id\": \"~a\"}")
                .ok();
        patch("~a", "{\"stock\": 3, \"absent\": null}").ok();
        assertThat(announced.take()).isEmpty();

        patch("~a", "{\"onSale\": false, \"specs\": {\"a\": null, \"c\": 3}}").ok();
        assertThat(announced.take()).containsExactlyInAnyOrder("normal product:a status", "normal product:a specs");
        assertThat(get("~a").json().get("specs").toString()).isEqualTo("{\"b\":2,\"c\":3}");

        put("{\"id\":\"~a\",\"title\":\"é\",\"price\":19.9,\"onSale\":false,\"specs\":{\"b\":2,\"c\":3}}")
                .ok();
        assertThat(announced.take()).containsExactlyInAnyOrder("normal product:a price", "normal product:a stock");
    }

    @Test
    void aPatchCannotCreateRenameOrBreakARecord() {
        put("{\"id\":\"~a\"}").ok();

        patch("~b", "{\"stock\": 1}").problem(404);
        assertThat(patch("~a", "{\"id\": \"~b\"}").problem(422)).contains("id cannot change");
        assertThat(patch("~a", "{\"id\": null}").problem(422)).contains("id cannot change");
        assertThat(patch("~a", "[]").problem(422)).contains("JSON object");
        assertThat(patch("~a", "{\n\"a\": oops}").json().get("line").asInt()).isEqualTo(2);
        assertThat(get("~a").text()).isEqualTo(own("{\"id\":\"~a\"}"));
    }

    @Test
    void patchesCannotGrowARecordPastTheLimit() {
        put("{\"id\":\"~a\",\"a\":\"" + "袜".repeat(200_000) + "\"}").ok();

        assertThat(patch("~a", "{\"b\":\"" + "袜".repeat(200_000) + "\"}").problem(413))
                .contains("would grow too large", "1,048,576");
        assertThat(get("~a").json().has("b")).isFalse();
        cms().delete(path("~a")).ok();
    }

    @Test
    void htmlIsSanitisedOnEveryWayIn() {
        put("{\"id\":\"~a\",\"intro\":\"<p onclick='x()'>Hi</p><script>x()</script>\"}")
                .ok();
        patch("~a", "{\"introMobile\":\"<img src=/a.png onerror=x()>\"}").ok();

        assertThat(get("~a").json().get("intro").asString()).isEqualTo("<p>Hi</p>");
        assertThat(get("~a").json().get("introMobile").asString()).isEqualTo("<img src=\"/a.png\" />");
        assertThat(patch("~a", "{\"intro\":[\"<script>x()</script>\"]}").problem(422))
                .contains("must be a string");
    }

    @Test
    void patchesAtTheSameTimeAllCount() {
        put("{\"id\":\"~a\"}").ok();

        together(16, n -> patch("~a", "{\"f" + n + "\":" + n + "}").ok());

        assertThat(get("~a").json().size()).isEqualTo(17);
    }

    @Test
    void requestsThatCreateTheSameRecordsAtOnceAllSucceed() {
        together(
                6,
                writer -> put(lines(60, n -> "{\"id\":\"~%d\",\"stock\":%d}".formatted((n + writer * 7) % 60, writer)))
                        .ok());

        assertThat(announced.take().stream().filter(message -> message.endsWith("all")))
                .hasSize(60)
                .doesNotHaveDuplicates();
    }

    @Test
    void aDeletedRecordIsNotFoundAndStaysInTheIdListing() {
        put("{\"id\":\"~a\"}").ok();
        announced.take();

        cms().delete(path("~a")).ok();
        cms().delete(path("~a")).ok();
        cms().delete(path("~never")).ok();

        get("~a").problem(404);
        patch("~a", "{}").problem(404);
        assertThat(announced.take()).containsExactly("normal product:a all");
        assertThat(upstream()
                        .fetch("product", new Fetch(List.of(own("~a")), List.of("base")))
                        .notFound())
                .containsExactly(own("~a"));
        assertThat(upstream().ids("product", prefix).ids()).contains(own("~a")).doesNotContain(own("~never"));
        assertThat(cms().get("/api/catalog/product?after=" + prefix).ok().text())
                .doesNotContain(prefix);

        put("{\"id\":\"~a\"}").ok();
        assertThat(announced.take()).containsExactly("normal product:a all");
    }

    @Test
    void bulkTakesTheRefreshLaneAndIsListedInPages() {
        put(lines(1200, n -> "{\"id\":\"~%04d\"}".formatted(n))).ok();

        assertThat(announced.take()).hasSize(1200).allMatch(message -> message.startsWith("refresh "));
        Upstream.Ids first = upstream().ids("product", prefix);
        assertThat(first.ids()).hasSize(1000).startsWith(own("~0000"));
        assertThat(upstream().ids("product", first.next()).ids()).startsWith(own("~1000"));
        assertThat(cms().get("/api/catalog/product?limit=2&after=" + own("~0004"))
                        .ok()
                        .text())
                .isEqualTo(own("{\"items\":[{\"id\":\"~0005\"},{\"id\":\"~0006\"}],\"next\":\"~0006\"}"));
        assertThat(upstream().ids("product", "\uFFFD")).isEqualTo(new Upstream.Ids(List.of(), null));
    }

    @Test
    void aFetchGivesOnlyTheDimensionsAskedFor() {
        put("{\"id\":\"~a\",\"title\":\"🧦\",\"price\":19.90,\"stock\":3}\n{\"id\":\"~c\"}")
                .ok();

        var fetched = upstream().fetch("product", new Fetch(List.of(own("~a"), own("~b")), List.of("price", "status")));

        assertThat(fetched.items()).containsExactly(Map.of("id", own("~a"), "price", new BigDecimal("19.90")));
        assertThat(fetched.notFound()).containsExactly(own("~b"));
        List<String> all = Schema.standard().kind("product").dimensions();
        assertThat(upstream()
                        .fetch("product", new Fetch(List.of(own("~c"), own("~a")), all))
                        .items())
                .containsExactlyInAnyOrder(
                        Map.of("id", own("~c")),
                        Map.of("id", own("~a"), "title", "🧦", "price", new BigDecimal("19.90"), "stock", 3));
        assertThatThrownBy(() -> upstream().fetch("product", new Fetch(List.of("a"), List.of("colour"))))
                .hasMessageContaining("422");
        assertThatThrownBy(() -> upstream().fetch("product", new Fetch(Collections.nCopies(101, "a"), List.of())))
                .hasMessageContaining("at most 100");
        cms().get(Upstream.BUILT_IN + "/product/ids").problem(401);
    }

    @Test
    void samplesAndViewsAreWhatShoppersCanSee() {
        put(lines(60, n -> "{\"id\":\"!~%02d\",\"published\":%s,\"intro\":\"Hi\"}".formatted(n, n > 54)))
                .ok();
        CatalogRecords records = cms().bean(CatalogRecords.class);

        assertThat(records.sampleIds("product", 2)).containsExactly(own("!~55"), own("!~56"));
        assertThat(records.view(new RecordId("product", own("!~55")), "intro.pc")
                        .join())
                .hasValue(Map.of("intro", "Hi"));
        assertThat(records.view(new RecordId("product", own("!~00")), "basic").join())
                .isEmpty();
        assertThat(records.view(new RecordId("product", own("~none")), "basic").join())
                .isEmpty();
        for (int n = 55; n < 60; n++) cms().delete(path("!~" + n)).ok();
    }

    @Test
    void anUnknownKindIsRefused() {
        assertThat(cms().send("PUT", "/api/catalog/products", "application/x-ndjson", "")
                        .problem(422))
                .contains("no kind \"products\"");
    }

    private static void together(int count, IntConsumer task) {
        List<CompletableFuture<Void>> running = new ArrayList<>();
        IntStream.range(0, count)
                .forEach(
                        n -> running.add(CompletableFuture.runAsync(() -> task.accept(n), Thread::startVirtualThread)));
        running.forEach(CompletableFuture::join);
    }

    static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n"));
    }

    private Upstream upstream() {
        return cms().bean(Peers.class).client(Upstream.class, cms().url() + Upstream.BUILT_IN, Duration.ofSeconds(30));
    }

    private String own(String text) {
        return text.replace("~", prefix);
    }

    private String path(String id) {
        return "/api/catalog/product/" + UriUtils.encode(own(id), UTF_8);
    }

    private Answer put(String lines) {
        return cms().send("PUT", "/api/catalog/product", "application/x-ndjson", own(lines));
    }

    private Answer patch(String id, String patch) {
        return cms().send("PATCH", path(id), "application/merge-patch+json", own(patch));
    }

    private Answer get(String id) {
        return cms().get(path(id));
    }
}
