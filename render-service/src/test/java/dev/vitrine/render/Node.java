package dev.vitrine.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Routes;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import dev.vitrine.render.http.ShopServer;
import dev.vitrine.render.read.Changes;
import dev.vitrine.store.Chore;
import dev.vitrine.store.Store;
import dev.vitrine.store.Writer;
import dev.vitrine.store.redis.RedisStore;
import dev.vitrine.testkit.Folders;
import dev.vitrine.testkit.RedisServer;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.springframework.context.ConfigurableApplicationContext;

/** A render node on a real Redis, with the writers and both origins played by the test. */
final class Node implements AutoCloseable {
    static final String SECRET = "s".repeat(32);

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** What the origins hold. */
    final Map<Key, Map<String, byte[]>> truth = new ConcurrentHashMap<>();

    final List<Key> originCalls = new CopyOnWriteArrayList<>();
    final RedisServer redis = RedisServer.start();
    final ScriptedControl control = new ScriptedControl();
    final Path folder = Folders.temporary();
    final Store store;
    final Chore heartbeat;
    volatile boolean originIsUp = true;
    volatile Runnable afterOriginRead = () -> {};

    private final RedisClient client = RedisClient.create(redis.url());
    private final Set<PageUrl> urls = new HashSet<>();
    private final HttpServer origin;
    private final AtomicLong skippedMillis = new AtomicLong();
    private final Clock clock =
            ((InstantSource) () -> Instant.now().plusMillis(skippedMillis.get())).withZone(ZoneOffset.UTC);
    private ConfigurableApplicationContext service;
    private Version version = new Version(0);

    Node() {
        store = new RedisStore(client);
        heartbeat = Chore.heartbeat(store);
        heartbeat.start();
        write(Key.ROUTES, new Routes(urls, List.of()).toFields());
        try {
            origin = HttpServer.create(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::answerAsOrigin);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        origin.createContext("/control/internal/rules", control);
        origin.setExecutor(Thread::startVirtualThread);
        origin.start();
    }

    Node start(String... settings) {
        String originUrl = "http://127.0.0.1:" + origin.getAddress().getPort();
        var arguments = Stream.concat(
                Stream.of(
                        "server.port=0",
                        "vitrine.render.port=0",
                        "vitrine.secret=" + SECRET,
                        "spring.data.redis.url=" + redis.url(),
                        "vitrine.cms-url=" + originUrl,
                        "vitrine.pipeline-url=" + originUrl,
                        "vitrine.control-url=" + originUrl + "/control",
                        "vitrine.render.folder=" + folder),
                Stream.of(settings));
        service = RenderApplication.builder()
                .initializers(context -> context.getBeanFactory().registerSingleton("testClock", clock))
                .run(arguments.map(setting -> "--" + setting).toArray(String[]::new));
        awaitLog(true);
        return this;
    }

    void awaitLog(boolean live) {
        await().until(() -> service.getBean(Changes.class).isLive() == live);
    }

    Instant now() {
        return clock.instant();
    }

    void skip(Duration time) {
        skippedMillis.addAndGet(time.toMillis());
    }

    void command(Consumer<RedisCommands<String, String>> commands) {
        try (var connection = client.connect()) {
            commands.accept(connection.sync());
        }
    }

    void write(Key key, Map<String, byte[]> fields) {
        truth.put(key, fields);
        copyToStore(key);
    }

    void copyToStore(Key key) {
        new Writer(store).publish(List.of(key), slots -> Map.of(slots.getFirst(), truth.get(key)));
    }

    /** Releases a page at the origin alone. */
    String releaseAtOrigin(String url, String source, String data) {
        var key = new Key.Page(PageUrl.parse(url));
        version = version.next(clock);
        var snapshots = new HashMap<>(
                Published.fromFields(truth.getOrDefault(key, Map.of())).snapshots());
        snapshots.put(version.toString(), snapshot(source, data));
        truth.put(key, new Published(version, snapshots).toFields());
        urls.add(key.url());
        truth.put(Key.ROUTES, new Routes(urls, List.of()).toFields());
        return version.toString();
    }

    /** Releases a page, and returns its version once the node has heard of it. */
    String release(String url, String source, String data) {
        String released = releaseAtOrigin(url, source, data);
        copyToStore(new Key.Page(PageUrl.parse(url)));
        copyToStore(Key.ROUTES);
        catchUp();
        return released;
    }

    String release(String url, String source) {
        return release(url, source, "{}");
    }

    void put(String url, String label, String source) {
        put(url, label, source, "{}");
    }

    void put(String url, String label, String source, String data) {
        var key = new Key.Page(PageUrl.parse(url));
        var fields = new HashMap<>(truth.get(key));
        version = version.next(clock);
        fields.put(label, snapshot(source, data));
        write(key, fields);
        catchUp();
    }

    Key recordAtOrigin(String kind, String id, Map<String, Object> fields) {
        var key = new Key.Views(new RecordId(kind, id));
        truth.put(key, fields == null ? Map.of() : Schema.standard().kind(kind).viewsOf(fields));
        return key;
    }

    /** Null fields delete it. */
    void record(String kind, String id, Map<String, Object> fields) {
        copyToStore(recordAtOrigin(kind, id, fields));
        catchUp();
    }

    /** Returns when the node has read the log up to here, which it shows by dropping an asset that is announced now. */
    void catchUp() {
        if (service == null) return;
        var marker = new Key.AssetFile("0".repeat(32));
        String text = UUID.randomUUID().toString();
        write(marker, new Asset("text/plain", text.getBytes(UTF_8)).toFields());
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(() -> get(Asset.url(marker.hash(), "marker")).text().equals(text));
    }

    void restart() {
        service.close();
        start();
    }

    /** A call to the internal port. */
    Answer call(String method, String target, String authorization, String body) {
        var request = HttpRequest.newBuilder(URI.create(
                        "http://127.0.0.1:" + service.getEnvironment().getProperty("local.server.port") + target))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .headers("Authorization", authorization, "Content-Type", "application/json");
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .thenApply(Answer::new)
                .join();
    }

    /** The id of the snapshot that was made last. */
    Version lastSnapshot() {
        return version;
    }

    int port() {
        return service.getBean(ShopServer.class).port();
    }

    record Answer(HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        String text() {
            try (InputStream raw = new ByteArrayInputStream(response.body());
                    InputStream plain = "gzip".equals(header("Content-Encoding")) ? new GZIPInputStream(raw) : raw) {
                return new String(plain.readAllBytes(), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    Answer get(String target, String... headers) {
        return getLater(target, headers).join();
    }

    CompletableFuture<Answer> getLater(String target, String... headers) {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + target))
                .header("Accept-Encoding", "gzip");
        for (int i = 0; i < headers.length; i += 2) request.setHeader(headers[i], headers[i + 1]);
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .thenApply(Answer::new);
    }

    private byte[] snapshot(String source, String data) {
        return Snapshot.of(
                        version,
                        new FrozenTemplate("t", Map.of("t", source), Map.of()),
                        Json.readObject(data.getBytes(UTF_8)))
                .toJson();
    }

    private void answerAsOrigin(HttpExchange exchange) throws IOException {
        try (exchange) {
            Key key = Key.parse(exchange.getRequestURI().getQuery().substring("key=".length()));
            originCalls.add(key);
            byte[] body = Json.write(truth.getOrDefault(key, Map.of()));
            afterOriginRead.run();
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(originIsUp ? 200 : 503, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        service.close();
        heartbeat.stop();
        client.shutdown();
        origin.stop(0);
        redis.close();
        Folders.delete(folder);
    }
}
