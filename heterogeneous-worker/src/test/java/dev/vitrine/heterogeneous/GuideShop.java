package dev.vitrine.heterogeneous;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.aggregate.AggregateApplication;
import dev.vitrine.catalog.Kind;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.Origin;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import dev.vitrine.testkit.KafkaServer;
import dev.vitrine.testkit.RedisServer;
import dev.vitrine.testkit.SqlServer;
import dev.vitrine.web.Peers;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.kafka.core.KafkaTemplate;

/** The shop of docs/connecting-a-shop.md, from that page's own blocks, behind both workers on real servers. */
final class GuideShop {
    private static final String SECRET = "s".repeat(32);
    private static GuideShop shared;

    final ShopService service = new ShopService();
    final SqlServer sqlServer = SqlServer.startWithBinlog();
    final SqlServer.Database database = sqlServer.newDatabase();
    final JdbcTemplate db = new JdbcTemplate(
            new SingleConnectionDataSource(database.url(), database.user(), database.password(), true));
    final Store store;
    final Pipeline pipeline;
    final Origin fetchNow;
    private final KafkaTemplate<String, byte[]> kafka;

    @SuppressWarnings("unchecked")
    private GuideShop() throws IOException {
        String guide = Files.readString(Path.of("../docs/connecting-a-shop.md"));
        Stream.of(blocks(guide, "sql").split(";")).filter(sql -> !sql.isBlank()).forEach(db::execute);
        db.update(
                "INSERT INTO products (id, title, body, cost, category_id, brand_code) VALUES (9007199254740993, 'Mug 🎁', '<p onclick=\"x()\">Hi</p><script>steal()</script>', 4.37, 1, '007')");
        db.update("INSERT INTO product_images VALUES (1, 9007199254740993, '/a.jpg'), (2, 9007199254740993, '/b.jpg')");
        service.prices.put("9007199254740993", new ShopService.Price("19.90", 1));
        service.brands.put("007", "Bond");
        Path schema = Files.writeString(Path.of("target/guide.yml"), blocks(guide, "yaml"));

        String[] settings = {
            "--server.port=0",
            "--vitrine.secret=" + SECRET,
            "--vitrine.schema=" + schema,
            "--vitrine.kafka.partitions=1",
            "--vitrine.pipeline.retry-delay=100ms",
            "--vitrine.pipeline.tries=8",
            "--vitrine.pipeline.tombstone-life=2s",
            "--spring.data.redis.url=" + RedisServer.shared().url(),
            "--spring.kafka.bootstrap-servers=" + KafkaServer.shared().bootstrapServers()
        };
        var aggregate = CompletableFuture.supplyAsync(
                () -> AggregateApplication.builder().run(settings), task -> new Thread(task).start());
        ConfigurableApplicationContext worker = HeterogeneousApplication.builder()
                .properties(Map.of(
                        "SHOP_DB_URL", database.url(),
                        "SHOP_DB_USER", database.user(),
                        "SHOP_DB_PASSWORD", database.password(),
                        "SHOP_API_URL", service.url(),
                        "SHOP_API_TOKEN", "shop-token"))
                .run(settings);
        aggregate.join();
        String url = "http://127.0.0.1:" + worker.getEnvironment().getProperty("local.server.port");
        store = worker.getBean(Store.class);
        kafka = worker.getBean(KafkaTemplate.class);
        pipeline = worker.getBean(Peers.class).client(Pipeline.class, url, Duration.ofSeconds(30));
        fetchNow = worker.getBean(Peers.class).client(Origin.class, url, Duration.ofSeconds(30));
        awaitJob("refill");
    }

    /** With a sound service, and nothing held or failed. */
    static synchronized GuideShop shared() {
        try {
            if (shared == null) shared = new GuideShop();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        shared.service.fault = (_, reply) -> reply;
        eventually().until(() -> shared.pipeline.status().later() == 0);
        shared.pipeline.discardFailures();
        return shared;
    }

    static ConditionFactory eventually() {
        return await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .atMost(Duration.ofSeconds(60));
    }

    /** Adds a product with a price of 1, and waits for its view. */
    void add(int id, String title) {
        db.update("INSERT INTO products (id, title) VALUES (?, ?)", id, title);
        price(id, "1", 1);
        announce("product", id, null);
        awaitView("product:" + id, title);
    }

    void price(int id, String amount, int rev) {
        service.prices.put(String.valueOf(id), new ShopService.Price(amount, rev));
    }

    void announce(String kind, Object id, String dimension) {
        announce(List.of(new Change(kind, id.toString(), dimension)));
    }

    void announce(List<Change> changes) {
        pipeline.changes("normal", Json.write(changes));
    }

    void produce(String topic, String message) {
        kafka.send(topic, message == null ? null : message.getBytes(UTF_8)).join();
    }

    /** The basic view, or "gone", or "unknown". */
    String view(String record) {
        Stored views = store.read(new Key.Views(RecordId.parse(record))).join();
        if (views.stamp() == null) return "unknown";
        return views.values().get(Kind.BASIC) instanceof byte[] json ? new String(json, UTF_8) : "gone";
    }

    void awaitView(String record, String... texts) {
        eventually().untilAsserted(() -> assertThat(view(record)).contains(texts));
    }

    Stamp atom(String record, String dimension) {
        return store.read(new Key.Atoms(RecordId.parse(record))).join().stamp(dimension);
    }

    List<String> members(String group) {
        return store.members(new Key.Members(RecordId.parse(group)), 0, 100)
                .join()
                .ids();
    }

    void awaitJob(String name) {
        eventually()
                .ignoreExceptions()
                .until(() -> pipeline.status().jobs().stream()
                        .anyMatch(job -> job.name().equals(name) && job.finishedAt() != null));
    }

    void awaitFailure(String message, String cause) {
        eventually()
                .untilAsserted(() -> assertThat(pipeline.failures())
                        .anyMatch(failure -> failure.message().contains(message)
                                && failure.cause().contains(cause)));
    }

    void redis(Consumer<RedisCommands<String, String>> command) {
        try (var client = RedisClient.create(RedisServer.shared().url())) {
            command.accept(client.connect().sync());
        }
    }

    private static String blocks(String page, String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }
}
