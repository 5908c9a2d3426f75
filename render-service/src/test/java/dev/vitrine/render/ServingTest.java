package dev.vitrine.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.Key;
import dev.vitrine.model.Secret;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.PreviewLinks;
import dev.vitrine.model.page.Published;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A healthy node, as shoppers and their caches see it. */
class ServingTest {
    private static final String TITLE = "<h1 th:text='${product.title}'></h1>";
    private static Node node;

    @BeforeAll
    static void start() {
        node = new Node().start();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void everySpellingOfAUrlIsOneCachedPage() throws IOException {
        String version = node.release("/促销", "sale");
        node.release("//m.shop.example/促销", "mobile");
        assertThat(node.get("/%E4%BF%83%E9%94%80").header("Vitrine-Version")).isEqualTo(version);

        for (String target :
                List.of("/促销", "/%e4%bf%83%e9%94%80/", "/促销?utm_source=%", "//x/../促销", "http://shop.example/促销")) {
            assertThat(exchange("GET " + target + " HTTP/1.1\r\nHost: Shop.Example:443\r\n\r\n"))
                    .as(target)
                    .contains("Cache-Status: Vitrine; hit\r\n")
                    .endsWith("\r\n\r\nsale");
        }
        assertThat(exchange("GET /促销 HTTP/1.1\r\nHost: M.Shop.Example:443\r\n\r\n"))
                .endsWith("mobile");
    }

    @Test
    void anUnknownUrlIsAProper404WithNoReadUntilItsPageExists() {
        node.originCalls.clear();
        Node.Answer missing = node.get("/later");
        assertThat(missing.status()).isEqualTo(404);
        assertThat(missing.text()).contains("<h1>Page not found</h1>");
        assertThat(missing.header("Cache-Control")).isEqualTo("no-store");
        assertThat(node.originCalls).isEmpty();

        node.release("/later", "here");

        assertThat(node.get("/later").text()).isEqualTo("here");
        assertThat(node.get("/Later").status()).isEqualTo(404);
    }

    @Test
    void aProductIs404UntilItExistsAndAgainOnceItIsDeleted() {
        node.release("/a/{product}", TITLE);
        assertThat(node.get("/a/new").status()).isEqualTo(404);

        node.record("product", "new", Map.of("title", "<New> 🎁"));
        assertThat(node.get("/a/new").text()).isEqualTo("<h1>&lt;New&gt; 🎁</h1>");

        node.record("product", "new", null);
        assertThat(node.get("/a/new").status()).isEqualTo(404);
    }

    @Test
    void aChangeDropsJustThePagesThatShowIt() {
        node.record("category", "c", Map.of("name", "Lamps"));
        node.record("product", "b1", Map.of("title", "One", "categoryId", "c"));
        node.record("product", "b2", Map.of("title", "Two"));
        node.release("/b/{product}", "[[${product.title}]][[${category?.name}]]");
        node.release(
                "/floor",
                "<i th:each='c : ${page.floor}' th:text='${c.title}'></i>",
                "{\"floor\": [{\"$product\": \"b1\"}, {\"$product\": \"b3\"}]}");
        assertThat(Stream.of("/b/b1", "/b/b2", "/floor")
                        .map(path -> node.get(path).text()))
                .containsExactly("OneLamps", "Two", "<i>One</i>");
        String untouched = node.get("/b/b2").header("Last-Modified");
        node.skip(Duration.ofSeconds(2));

        node.record("category", "c", Map.of("name", "Light"));
        node.record("product", "b2", Map.of("title", "Two"));
        node.record("product", "b3", Map.of("title", "Three"));
        node.put("/b/{product}", Published.PREDEPLOY, "next");

        assertThat(node.get("/b/b1").text()).isEqualTo("OneLight");
        assertThat(node.get("/floor").text()).isEqualTo("<i>One</i><i>Three</i>");
        assertThat(node.get("/b/b2").header("Cache-Status")).isEqualTo("Vitrine; hit");
        assertThat(node.get("/b/b2").header("Last-Modified")).isEqualTo(untouched);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"gzip|gzip", "br, GZIP;q=0.5|gzip", "*|gzip", "gzip;q=0|", "gzip; q=0.0, *|", "identity|", "br|"})
    void eachClientGetsACodingThatItCanRead(String accepted, String coding) {
        node.release("/coded", "text");

        Node.Answer answer = node.get("/coded", "Accept-Encoding", accepted);

        assertThat(answer.header("Content-Encoding")).isEqualTo(coding);
        assertThat(answer.header("Vary")).isEqualTo("Accept-Encoding");
        assertThat(answer.text()).isEqualTo("text");
    }

    @Test
    void aValidatorGets304UntilAnyInputChangesEvenWithinASecond() {
        node.record("product", "c1", Map.of("title", "One"));
        node.release("/c/{product}", TITLE);
        Node.Answer first = node.get("/c/c1");
        String tag = first.header("ETag");
        String date = first.header("Last-Modified");

        Node.Answer unchanged = node.get("/c/c1", "If-None-Match", "\"other\", " + tag);
        assertThat(unchanged.status()).isEqualTo(304);
        assertThat(unchanged.header("ETag")).isEqualTo(tag).startsWith("W/");
        assertThat(unchanged.header("Cache-Control")).isEqualTo(first.header("Cache-Control"));
        assertThat(node.get("/c/c1", "If-Modified-Since", date).status()).isEqualTo(304);
        assertThat(node.get("/c/c1", "If-Modified-Since", "Fri, 01 Jan 2100 00:00:00 GMT")
                        .status())
                .isEqualTo(200);
        assertThat(node.get("/c/c1", "If-None-Match", tag, "Accept-Encoding", "identity")
                        .status())
                .isEqualTo(200);

        for (int change = 0; change < 6; change++) {
            node.record("product", "c1", Map.of("title", "Change " + change));
            assertThat(node.get("/c/c1", "If-None-Match", tag).status()).isEqualTo(200);
            assertThat(node.get("/c/c1", "If-Modified-Since", date).status()).isEqualTo(200);
        }
    }

    @Test
    void aReleaseIsSharedOnlyAfterFiveMinutesAndAHotPageIsCompressedAgain() {
        node.release(
                "/hot",
                "<p th:each='n : ${page.rows}' th:text='${n}'></p>",
                "{\"rows\": " + new Random(1).ints(2000, 0, 40).boxed().toList() + "}");
        Node.Answer fresh = node.get("/hot");
        assertThat(fresh.header("Cache-Control")).isEqualTo("private, no-cache");

        node.skip(Duration.ofMinutes(5));

        await().pollInterval(Duration.ofMillis(1))
                .until(() -> node.get("/hot").response().body().length
                        < fresh.response().body().length);
        Node.Answer settled = node.get("/hot");
        assertThat(settled.header("Cache-Control")).isEqualTo("public, max-age=10");
        assertThat(settled.header("ETag")).isEqualTo(fresh.header("ETag"));
        assertThat(settled.text()).isEqualTo(fresh.text());
    }

    @Test
    void aVersionThatFailsOnOneProductGivesWayToThePreviousReleaseThere() {
        node.record("product", "whole", Map.of("title", "Whole", "size", Map.of("width", 3)));
        node.record("product", "odd", Map.of("title", "Odd"));
        String broken = "top [[${product.size.width}]]";
        node.release("/d/{product}", broken);
        assertThat(node.get("/d/odd").status()).isEqualTo(503);

        String previous = node.release("/d/{product}", TITLE);
        node.release("/d/{product}", broken);
        node.release("/d/{product}", broken);

        Node.Answer odd = node.get("/d/odd");
        assertThat(odd.text()).isEqualTo("<h1>Odd</h1>");
        assertThat(odd.header("Vitrine-Version")).isEqualTo(previous);
        assertThat(odd.header("Cache-Control")).isEqualTo("no-store");
        assertThat(node.get("/d/whole").text()).isEqualTo("top 3");
    }

    @Test
    void thePredeployVersionNeedsItsOwnLink() {
        node.release("/next", "live");
        node.put("/next", Published.PREDEPLOY, "secret");
        var links = new PreviewLinks(new Secret(Node.SECRET), InstantSource.system());
        Instant expiry = Instant.now().plus(Duration.ofDays(1));

        Node.Answer preview = node.get("/next?" + links.query(PageUrl.parse("/next"), expiry));

        assertThat(preview.text()).isEqualTo("secret");
        assertThat(preview.header("Vitrine-Version")).isEqualTo("predeploy");
        assertThat(preview.header("Cache-Control")).isEqualTo("private, no-store");
        assertThat(node.get("/next").text()).isEqualTo("live");
        assertThat(node.get("/next?predeploy=true").status()).isEqualTo(403);
        assertThat(node.get("/next?" + links.query(PageUrl.parse("/other"), expiry))
                        .status())
                .isEqualTo(403);
        assertThat(node.get("/nowhere?predeploy=true").status()).isEqualTo(403);

        node.put("/next", Published.PREDEPLOY, "[[${page.size.width}]]");
        Node.Answer broken = node.get("/next?" + links.query(PageUrl.parse("/next"), expiry));
        assertThat(broken.status()).isEqualTo(500);
        assertThat(broken.text()).contains("fails to render", "line 1");
    }

    @Test
    void anAssetIsImmutableAndCannotRunAsTheShop() {
        var asset = new Asset("image/svg+xml", "<svg/>".getBytes(UTF_8));
        node.write(new Key.AssetFile(asset.hash()), asset.toFields());

        Node.Answer answer = node.get(Asset.url(asset.hash(), "img/a b.svg"));

        assertThat(answer.text()).isEqualTo("<svg/>");
        assertThat(answer.header("Cache-Control")).contains("immutable");
        assertThat(answer.header("Content-Security-Policy")).isEqualTo("sandbox");
        var missing = IntStream.range(0, 20)
                .mapToObj(n -> node.getLater(Asset.url("%032d".formatted(n + 1), "gone.svg")))
                .toList();
        assertThat(missing)
                .allSatisfy(later -> assertThat(later.join().status()).isEqualTo(404));
    }

    @Test
    void pipelinedRequestsAreAnsweredInOrderThoughTheFirstIsHeavyAndLong() throws IOException {
        node.release(
                "/heavy",
                "<p th:each='a : ${page.n}'><i th:each='b : ${page.n}' th:text='${b}'></i></p>end",
                "{\"n\": " + IntStream.range(0, 300).boxed().toList() + "}");
        node.release("/light", "light");

        String answers = exchange(
                "GET /heavy HTTP/1.1\r\n\r\nHEAD /light HTTP/1.1\r\n\r\n" + "GET /light HTTP/1.1\r\n\r\n".repeat(200));

        String[] parts = answers.split("HTTP/1.1 200 OK\r\n", -1);
        assertThat(parts).hasSize(203);
        assertThat(parts[1]).hasSizeGreaterThan(800_000).endsWith("<i>299</i></p>end");
        assertThat(parts[2]).contains("Content-Length: 5\r\n").endsWith("\r\n\r\n");
        assertThat(parts[202]).endsWith("\r\n\r\nlight");
    }

    @Test
    void whatIsNotARequestForAPageIsRefusedWithItsCause() throws IOException {
        assertThat(exchange("POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi"))
                .startsWith("HTTP/1.1 405")
                .contains("Allow: GET, HEAD");
        assertThat(exchange("GET /" + "a".repeat(4095) + " HTTP/1.1\r\n\r\n")).startsWith("HTTP/1.1 404");
        assertThat(exchange("GET /" + "a".repeat(4096) + " HTTP/1.1\r\n\r\n"))
                .startsWith("HTTP/1.1 414")
                .contains("4096 bytes");
        assertThat(exchange("GET /" + "a".repeat(20_000) + " HTTP/1.1\r\n\r\n")).startsWith("HTTP/1.1 414");
        assertThat(exchange("GET / HTTP/1.1\r\nCookie: " + "a".repeat(33_000) + "\r\n\r\n"))
                .startsWith("HTTP/1.1 431");
        assertThat(exchange("GET /<b>%ff HTTP/1.1\r\n\r\n"))
                .startsWith("HTTP/1.1 400")
                .contains("&lt;b&gt;", "not UTF-8")
                .doesNotContain("<b>");
        assertThat(exchange("nonsense\r\n\r\n")).startsWith("HTTP/1.1 400");
    }

    private static String exchange(String requests) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), node.port())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write(requests.getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
