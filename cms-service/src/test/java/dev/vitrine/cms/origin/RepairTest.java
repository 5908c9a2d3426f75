package dev.vitrine.cms.origin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.model.Origin;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.Routes;
import dev.vitrine.model.page.Version;
import dev.vitrine.store.LogEntry;
import dev.vitrine.store.Store;
import dev.vitrine.testkit.RedisServer;
import dev.vitrine.testkit.SqlServer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/** One CMS on servers of its own, which are stopped, wiped and tampered with. It starts while Redis is down. */
class RepairTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static SqlServer sql;
    private static RedisServer redisServer;
    private static Shop shop;
    private static StringRedisTemplate redis;

    private final String url = Shop.fresh("/repaired");

    @BeforeAll
    static void start() {
        sql = SqlServer.start();
        redisServer = RedisServer.start();
        redisServer.stop();
        shop = Shop.on(sql.newDatabase(), redisServer, Map.of("vitrine.publish.sweep-rest", "0s"));
        redis = shop.cms.bean(StringRedisTemplate.class);
        redisServer.restart();
        eventually(() -> assertThat(shop.routes().match("", "/")).isNull());
    }

    @AfterAll
    static void stop() {
        shop.close();
        redisServer.close();
        sql.close();
    }

    @Test
    void aPublishWhileRedisIsDownIsServedByTheOriginAndStoredLater() {
        redisServer.stop();
        String picture;
        try {
            picture = shop.asset("down.svg", "image/svg+xml", "<svg/>")
                    .ok()
                    .json()
                    .get("url")
                    .asString();
            shop.titled(url + "/{brand}", "meanwhile").ok();
            JsonNode receipt = shop.publish(url + "/{brand}", "release").ok().json();

            Origin origin = shop.origin();
            assertThat(receipt.get("stored").asBoolean()).isFalse();
            assertThat(origin.read("page:{" + url + "/{brand}}"))
                    .containsOnlyKeys("current", receipt.get("version").asString());
            assertThat(Routes.fromFields(origin.read("routes")).match("", url + "/7"))
                    .isNotNull();
            assertThat(origin.read("asset:{" + Asset.hashIn(picture) + "}").get("body"))
                    .asString()
                    .isEqualTo("<svg/>");
            assertThat(origin.read("page:{/unknown}")).isEmpty();
            assertThat(origin.read("asset:{unknown}")).isEmpty();
            shop.cms.get("/internal/origin?key=routes").problem(401);
        } finally {
            redisServer.restart();
        }

        eventually(() -> {
            assertThat(shop.live(url + "/{brand}")).isEqualTo("<h1>meanwhile</h1>");
            assertThat(shop.routes().match("", url + "/7")).isNotNull();
            assertThat(shop.file(picture).mediaType()).isEqualTo("image/svg+xml");
        });
    }

    @Test
    void aPublishDoesNotWaitForARedisThatHangs() {
        shop.release(url, "before");
        shop.titled(url, "meanwhile").ok();
        command("CLIENT", "PAUSE", "60000", "WRITE");
        try {
            assertThat(shop.publish(url, "release").ok().json().get("stored").asBoolean())
                    .isFalse();
        } finally {
            command("CLIENT", "UNPAUSE");
        }
        eventually(() -> assertThat(shop.live(url)).isEqualTo("<h1>meanwhile</h1>"));
    }

    @Test
    void aWipedStoreIsFilledAgain() {
        String picture = shop.asset("wiped.svg", "image/svg+xml", "wiped")
                .ok()
                .json()
                .get("url")
                .asString();
        List<String> urls = IntStream.range(0, StaleKey.BATCH + 5)
                .mapToObj(i -> url + "/" + i)
                .toList();
        urls.forEach(page -> shop.release(page, page));

        command("FLUSHALL");

        eventually(() -> assertThat(shop.routes().match("", urls.getLast())).isNotNull());
        assertThat(shop.file(picture).body()).asString().isEqualTo("wiped");
        assertThat(urls).allSatisfy(page -> assertThat(shop.live(page)).isEqualTo("<h1>" + page + "</h1>"));
    }

    @Test
    void keysThatWereChangedByHandAreRepaired() {
        String picture = shop.asset("removed.svg", "image/svg+xml", "removed")
                .ok()
                .json()
                .get("url")
                .asString();
        shop.release(url + "/deleted", "one");
        shop.release(url + "/edited", "two");

        redis.delete(List.of("routes", "page:{" + url + "/deleted}", "asset:{" + Asset.hashIn(picture) + "}"));
        redis.opsForHash().put("page:{" + url + "/edited}", "current", "1");

        eventually(() -> {
            assertThat(shop.routes().match("", url + "/deleted")).isNotNull();
            assertThat(shop.live(url + "/deleted")).isEqualTo("<h1>one</h1>");
            assertThat(shop.live(url + "/edited")).isEqualTo("<h1>two</h1>");
            assertThat(shop.file(picture).body()).asString().isEqualTo("removed");
        });
    }

    @Test
    void afterSqlIsRestoredTheStoreFollowsAndLaterPublishesTakeEffect() {
        JdbcClient database = shop.cms.bean(JdbcClient.class);
        List<String> tables =
                List.of("counters", "pages", "drafts", "snapshots", "releases", "release_pages", "page_events");
        shop.release(url, "backed up");
        tables.forEach(table -> database.sql("CREATE TABLE saved_%1$s AS SELECT * FROM %1$s".formatted(table))
                .update());
        shop.release(url + "/lost", "lost");
        Version lost = Version.parse(shop.release(url, "lost"));
        shop.cms.delete("/api/pages" + Shop.query(url)).ok();

        shop.cms
                .bean(TransactionTemplate.class)
                .executeWithoutResult(_ -> tables.forEach(table -> {
                    database.sql("DELETE FROM " + table).update();
                    database.sql("INSERT INTO %1$s SELECT * FROM saved_%1$s".formatted(table))
                            .update();
                }));

        eventually(() -> {
            assertThat(shop.live(url)).isEqualTo("<h1>backed up</h1>");
            assertThat(shop.routes().match("", url)).isNotNull();
            assertThat(shop.routes().match("", url + "/lost")).isNull();
        });
        assertThat(Version.parse(shop.release(url, "later"))).isGreaterThan(lost);
        assertThat(shop.live(url)).isEqualTo("<h1>later</h1>");
    }

    @Test
    void withSqlDownTheAnswerIs503AndTheHeartbeatGoesOn() {
        shop.release(url, "kept");
        Store store = shop.cms.bean(Store.class);
        sql.stop();
        try {
            Answer answer = shop.publish(url, "release");
            LogEntry.Position before = store.logEnd().join();

            assertThat(answer.problem(503)).contains("SQL");
            assertThat(answer.headers().firstValue("Retry-After")).isPresent();
            assertThatThrownBy(() -> shop.origin().read("page:{" + url + "}")).hasMessageStartingWith("503");
            shop.cms.get("/actuator/health/readiness").expect(200);
            eventually(() -> assertThat(store.logEnd().join().number()).isGreaterThan(before.number()));
            assertThat(shop.live(url)).isEqualTo("<h1>kept</h1>");
        } finally {
            sql.restart();
        }
        eventually(() -> shop.publish(url, "release").ok());
    }

    private static void command(String name, String... arguments) {
        byte[][] bytes = Arrays.stream(arguments)
                .map(argument -> argument.getBytes(UTF_8))
                .toArray(byte[][]::new);
        redis.execute((RedisCallback<Object>) connection -> connection.execute(name, bytes));
    }

    private static void eventually(Runnable check) {
        await().atMost(PATIENCE).ignoreExceptions().untilAsserted(check::run);
    }
}
