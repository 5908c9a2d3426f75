package dev.vitrine.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.Json;
import dev.vitrine.testkit.Cluster;
import dev.vitrine.testkit.ClusterOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.function.Function;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;

/** One cluster with three render nodes for all tests, used as its users would. A test starts again what it stops. */
final class Shop {
    static final int NODES = 3;

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static Shop shared;

    final Cluster cluster = Cluster.up(ClusterOptions.forTests().withRenderNodes(NODES));

    private Shop() {}

    static synchronized Shop shared() {
        if (shared == null) shared = new Shop();
        return shared;
    }

    record Answer(int status, HttpHeaders headers, String text) {
        String header(String name) {
            return headers.firstValue(name).orElse(null);
        }

        JsonNode json() {
            return Json.MAPPER.readTree(text);
        }

        Answer ok() {
            assertThat(status).as(text).isBetween(200, 299);
            return this;
        }
    }

    /** Waits long enough for a busy machine. How long things really take is for the benchmarks. */
    static ConditionFactory eventually() {
        return await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofSeconds(60));
    }

    static String query(String url) {
        return "?url=" + URLEncoder.encode(url, UTF_8);
    }

    /** A shopper's request to the first node. */
    Answer visit(String target, String... headers) {
        return visit(1, target, headers);
    }

    Answer visit(int node, String target, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(cluster.shopUrls().get(node - 1) + target));
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    /** Waits until every node shows this text. */
    void awaitPage(String target, String text) {
        for (int node = 1; node <= NODES; node++) {
            int each = node;
            eventually()
                    .untilAsserted(() -> assertThat(visit(each, target).text()).contains(text));
        }
    }

    void awaitStatus(String target, int status) {
        eventually().untilAsserted(() -> assertThat(visit(target).status()).isEqualTo(status));
    }

    Answer cms(String method, String target, String json) {
        return cms(method, target, "application/json", json);
    }

    Answer cms(String method, String target, String mediaType, String body) {
        return api(cluster.env("VITRINE_CMS_URL"), method, target, mediaType, body);
    }

    Answer control(String method, String target, String json) {
        return api(cluster.env("VITRINE_CONTROL_URL"), method, target, "application/json", json);
    }

    Answer api(String base, String method, String target, String mediaType, String body) {
        return send(HttpRequest.newBuilder(URI.create(base + target))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .headers("Authorization", "Bearer " + cluster.env("VITRINE_TOKEN"), "Content-Type", mediaType));
    }

    /** Saves a template and a draft, and publishes them. Returns the version. */
    String publish(String channel, String url, String source, String data) {
        String name = "t" + Integer.toHexString(url.hashCode());
        cms("PUT", "/api/templates/" + name, "text/html", source).ok();
        cms("PUT", "/api/pages" + query(url), "{\"template\": \"%s\", \"data\": %s}".formatted(name, data))
                .ok();
        return cms("POST", "/api/pages/publish" + query(url), "{\"channel\": \"%s\"}".formatted(channel))
                .ok()
                .json()
                .get("version")
                .asString();
    }

    String release(String url, String source) {
        return publish("release", url, source, "{}");
    }

    void putRecords(String kind, String lines) {
        cms("PUT", "/api/catalog/" + kind, "application/x-ndjson", lines).ok();
    }

    void patch(String kind, String id, String patch) {
        cms("PATCH", "/api/catalog/" + kind + "/" + id, "application/merge-patch+json", patch)
                .ok();
    }

    <T> T redis(Function<RedisCommands<String, String>, T> command) {
        try (var client = RedisClient.create("redis://127.0.0.1:" + cluster.env("VITRINE_REDIS_PORT"))) {
            return command.apply(client.connect().sync());
        }
    }

    /** Runs something while a process is stopped. */
    void without(String process, Runnable meanwhile) {
        cluster.kill(process);
        try {
            meanwhile.run();
        } finally {
            cluster.start(process);
        }
    }

    private static Answer send(HttpRequest.Builder request) {
        var response = HTTP.sendAsync(
                        request.timeout(Duration.ofSeconds(60)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Answer(response.statusCode(), response.headers(), response.body());
    }
}
