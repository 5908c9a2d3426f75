package dev.vitrine.bench.rig;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.workload.Catalogue;
import dev.vitrine.bench.workload.ProductPage;
import dev.vitrine.cli.Api;
import dev.vitrine.cli.push.Push;
import dev.vitrine.local.Ports;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.testkit.Cluster;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The calls that benchmarks make to the CMS and to control, all through their public APIs. */
public final class Backoffice {
    private static final String TEMPLATE = "bench-product";
    private static final Duration TIME_FOR_A_BATCH = Duration.ofMinutes(10);
    private static final int BATCH = 50;

    private final String cmsUrl;
    private final Api cms;
    private final Api control;
    private final RedisCommands<String, String> redis;
    private int added;

    Backoffice(Cluster cluster, RedisCommands<String, String> redis, ProductPage page) {
        var token = cluster.env("VITRINE_TOKEN");
        this.cmsUrl = String.valueOf(Ports.url(cluster.ports().cms()));
        this.cms = new Api(Ports.url(cluster.ports().cms()), token);
        this.control = new Api(Ports.url(cluster.ports().control()), token);
        this.redis = redis;
        template(TEMPLATE, page.thymeleaf());
    }

    public Api cms() {
        return cms;
    }

    public void template(String name, String source) {
        cms.send("PUT", "/api/templates/" + name, "text/html; charset=utf-8", BodyPublishers.ofString(source));
    }

    /** Saves the product page as a URL's draft, with a notice at its top. */
    public void draft(String url, String notice) {
        cms.sendJson(
                "PUT",
                "/api/pages?url=" + Api.escape(url),
                Map.of("template", TEMPLATE, "data", Map.of("notice", notice)));
    }

    /** Gives the version. */
    public String publish(String url, String channel) {
        return cms.sendJson("POST", "/api/pages/publish?url=" + Api.escape(url), Map.of("channel", channel))
                .path("version")
                .asString();
    }

    public void push(Path shop) {
        new Push(cms, _ -> {}).run(shop);
    }

    /** Releases copies of a page's draft, at URLs that end in a number, and gives the draft. */
    public Map<String, Object> copyPage(String url, String stem, int count) {
        JsonNode saved = cms.send("GET", "/api/pages?url=" + Api.escape(url), "text/plain", BodyPublishers.noBody());
        Map<String, Object> draft = Map.of("template", saved.path("template"), "data", saved.path("data"));
        IntStream.range(0, count).parallel().forEach(number -> {
            cms.sendJson("PUT", "/api/pages?url=" + Api.escape(stem + number), draft);
            publish(stem + number, "release");
        });
        return draft;
    }

    /** As a new administrator. */
    public Desk signIn() {
        JsonNode account =
                cms.sendJson("POST", "/api/accounts", Map.of("name", "bench", "roles", List.of("administrator")));
        return new Desk(
                cmsUrl,
                account.path("name").asString(),
                account.path("password").asString());
    }

    public void retitle(int product, String title) {
        cms.send(
                "PATCH",
                "/api/catalog/product/" + product,
                "application/merge-patch+json",
                BodyPublishers.ofByteArray(Json.write(Map.of("title", title))));
    }

    /** Returns once control answers, which must be that every node has applied the rule. */
    public void setRule(String path, Object body) {
        requireApplied(path, control.sendJson("PUT", path, body));
    }

    public void removeRule(String path) {
        requireApplied(path, control.send("DELETE", path, "application/json", BodyPublishers.noBody()));
    }

    /**
     * Times an upload until each of its products has a view in Redis. Asking a node would prove less, since it fetches
     * a product that the workers have not reached.
     *
     * @param upload gives the number of products that the CMS accepted
     */
    public double productsASecond(int count, IntFunction<String> id, ToIntFunction<Api> upload) {
        double millis = Timings.millis(() -> {
            int accepted = upload.applyAsInt(cms);
            Checks.require(accepted == count, "The CMS accepted %d products of %d.", accepted, count);
            awaitViews("product", count, id);
        });
        return count * 1e3 / millis;
    }

    /** Gives the products' rate. */
    double load(Catalogue catalogue, Path folder) {
        catalogue.shared().forEach((kind, records) -> {
            upload(kind, jsonLines(folder, kind, records.stream()));
            awaitViews(kind, records.size(), number -> records.get(number).id());
        });
        var products = jsonLines(folder, "product", catalogue.products());
        return productsASecond(catalogue.size(), String::valueOf, _ -> upload("product", products));
    }

    /** Imports products that follow all earlier ones, in files of the catalogue's size, and gives their rate. */
    public double loadMore(Catalogue catalogue, Path folder, int count) {
        int from = catalogue.size() + added;
        added += count;
        var larger = new Catalogue(catalogue.seed(), from + count);
        List<HttpRequest.BodyPublisher> files = IntStream.iterate(
                        from, at -> at < from + count, at -> at + catalogue.size())
                .mapToObj(at -> jsonLines(
                        folder,
                        "more-" + at,
                        IntStream.range(at, Math.min(from + count, at + catalogue.size()))
                                .mapToObj(larger::product)))
                .toList();
        return productsASecond(
                count,
                number -> String.valueOf(from + number),
                _ -> files.stream().mapToInt(file -> upload("product", file)).sum());
    }

    public void pipeline(String action, Object body) {
        cms.sendJson("POST", "/api/pipeline" + action, body);
    }

    /** Returns while products wait in the refresh lane, and orders a full refresh if none do. */
    public void keepRefreshing() {
        if (refreshLag() > 0) return;
        pipeline("/refresh?kind=product", Map.of());
        Checks.await(TIME_FOR_A_BATCH, Duration.ofMillis(10), "the refresh to begin", () -> refreshLag() > 0);
    }

    public void awaitRefreshed() {
        Checks.await(
                TIME_FOR_A_BATCH,
                Duration.ofSeconds(1),
                "the refresh to end",
                () -> cms.get("/api/pipeline")
                        .path("jobs")
                        .valueStream()
                        .allMatch(job -> job.hasNonNull("finishedAt")));
    }

    public @Nullable String basicView(String key) {
        return redis.hget(key, "basic");
    }

    private long refreshLag() {
        // The lanes are high, normal and refresh.
        JsonNode lane = cms.get("/api/pipeline").path("lanes").path(2);
        return lane.path("changes").asLong() + lane.path("atoms").asLong();
    }

    private int upload(String kind, HttpRequest.BodyPublisher lines) {
        return cms.send("PUT", "/api/catalog/" + kind, "application/x-ndjson", lines)
                .path("accepted")
                .asInt();
    }

    private void awaitViews(String kind, int count, IntFunction<String> id) {
        for (int from = 0; from < count; from += BATCH) {
            var keys = IntStream.range(from, Math.min(count, from + BATCH))
                    .mapToObj(number -> new Key.Views(new RecordId(kind, id.apply(number))).text())
                    .toArray(String[]::new);
            Checks.await(TIME_FOR_A_BATCH, Duration.ofMillis(50), keys[0], () -> redis.exists(keys) == keys.length);
        }
    }

    private static HttpRequest.BodyPublisher jsonLines(Path folder, String kind, Stream<?> records) {
        var file = folder.resolve(kind + ".jsonl");
        try (var lines = Json.MAPPER.writer().withRootValueSeparator("\n").writeValues(file)) {
            records.forEach(lines::write);
        }
        try {
            return BodyPublishers.ofFile(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void requireApplied(String path, JsonNode answer) {
        Checks.require(
                answer.path("applied").asInt(0) == Rig.RENDER_NODES
                        && answer.path("nodes").asInt(0) == Rig.RENDER_NODES,
                "%s did not reach all %d nodes: %s",
                path,
                Rig.RENDER_NODES,
                answer);
    }
}
