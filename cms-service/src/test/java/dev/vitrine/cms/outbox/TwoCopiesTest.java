package dev.vitrine.cms.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.model.page.Routes;
import dev.vitrine.testkit.RedisServer;
import dev.vitrine.testkit.SqlServer;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Two copies of the CMS on one database and one Redis. */
class TwoCopiesTest {
    private static final int MAX_PAGES = 40;

    private static RedisServer redis;
    private static List<Shop> copies;

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        SqlServer.Database database = SqlServer.shared().newDatabase();
        Map<String, String> settings =
                Map.of("vitrine.limits.pages", "" + MAX_PAGES, "vitrine.publish.store-wait", "20s");
        copies = List.of(Shop.on(database, redis, settings), Shop.on(database, redis, settings));
        copies.getLast().setClock(Instant.now().minus(Duration.ofHours(1)));
        copies.getFirst().titled("/contended", "").ok();
    }

    @AfterAll
    static void stop() {
        copies.forEach(Shop::close);
        redis.close();
    }

    @Test
    void racingReleasesFormOneChainAndTheLastDraftIsLive() throws InterruptedException {
        List<String> versions = race(24, (shop, i) -> shop.release("/contended", "edit " + i));

        Shop shop = copies.getFirst();
        JsonNode releases = shop.cms.get("/api/pages/versions?url=/contended").json();
        List<String> listed = releases.findValuesAsString("version");
        String draft = shop.cms
                .get("/api/pages?url=/contended")
                .json()
                .at("/data/title")
                .asString();
        assertThat(listed).doesNotHaveDuplicates().containsExactlyInAnyOrderElementsOf(versions);
        assertThat(releases.findValuesAsString("replaced").subList(0, 23)).isEqualTo(listed.subList(1, 24));
        assertThat(shop.hash("/contended").get("current")).asString().isEqualTo(listed.getFirst());
        assertThat(shop.live("/contended")).isEqualTo("<h1>" + draft + "</h1>");
    }

    @Test
    void routesNeverNameAPageThatTheStoreLacksAndTheLimitOnPagesHolds() throws InterruptedException {
        int attempts = MAX_PAGES + 5;
        List<Integer> statuses = race(attempts, (shop, i) -> {
            Answer draft = shop.titled("/new/" + i, "new");
            if (draft.status() != 200) return draft.status();
            assertThat(shop.publish("/new/" + i, "release")
                            .ok()
                            .json()
                            .get("stored")
                            .asBoolean())
                    .isTrue();
            Routes routes = shop.routes();
            assertThat(routes.match("", "/new/" + i)).isNotNull();
            for (int other = 0; other < attempts; other++) {
                if (routes.match("", "/new/" + other) != null)
                    assertThat(shop.hash("/new/" + other)).containsKey("current");
            }
            return 200;
        });

        assertThat(Collections.frequency(statuses, 200)).isEqualTo(MAX_PAGES - 1);
        assertThat(copies.getFirst().titled("/one-more", "").problem(422)).contains("vitrine.limits.pages");
    }

    private static <T> List<T> race(int count, BiFunction<Shop, Integer, T> task) throws InterruptedException {
        try (var threads = Executors.newFixedThreadPool(8)) {
            return threads
                    .invokeAll(IntStream.range(0, count)
                            .<Callable<T>>mapToObj(i -> () -> task.apply(copies.get(i % 2), i))
                            .toList())
                    .stream()
                    .map(done -> {
                        if (done.state() == Future.State.FAILED) throw new AssertionError(done.exceptionNow());
                        return done.resultNow();
                    })
                    .toList();
        }
    }
}
