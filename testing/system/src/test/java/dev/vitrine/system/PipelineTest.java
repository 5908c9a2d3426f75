package dev.vitrine.system;

import static dev.vitrine.system.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.testkit.Storm;
import io.lettuce.core.RedisClient;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The built-in catalogue through the pipeline's public API. */
class PipelineTest {
    private final Shop shop = Shop.shared();

    @Test
    void everyViewEndsAsItsSourceThoughWorkersKafkaAndTheUpstreamAreKilled() {
        try (var redis = RedisClient.create("redis://127.0.0.1:" + shop.cluster.env("VITRINE_REDIS_PORT"))) {
            var commands = redis.connect().sync();
            assertThat(new Storm(shop.cluster, 5, 2000, 1).run(key -> commands.hget(key, "basic")))
                    .isEmpty();
        }
    }

    @Test
    void replacingTheBuiltInProductsAsksNobody() {
        List<String> ids = IntStream.range(0, 30).mapToObj(n -> "old-" + n).toList();
        shop.putRecords(
                "product", ids.stream().map("{\"id\": \"%s\"}"::formatted).collect(Collectors.joining("\n")));
        String[] views = ids.stream().map("view:{product:%s}"::formatted).toArray(String[]::new);
        eventually().until(() -> shop.redis(redis -> redis.exists(views)) == ids.size());

        ids.forEach(id -> shop.cms("DELETE", "/api/catalog/product/" + id, "").ok());

        eventually().until(() -> shop.redis(redis -> Stream.of(views).noneMatch(view -> redis.hexists(view, "basic"))));
        assertThat(shop.cms("GET", "/api/pipeline", "").ok().json().get("holds"))
                .isEmpty();
    }

    @Test
    void aMainProductReachesItsProductsPagesFromViewsAndFromAtoms() {
        shop.putRecords("main", "{\"id\": \"teapot\", \"title\": \"Teapot\"}");
        shop.putRecords("product", "{\"id\": \"teapot-red\", \"mainId\": \"teapot\"}");
        shop.release("/heir/{product}", "[[${product.title}]]");
        shop.awaitPage("/heir/teapot-red", "Teapot");

        shop.patch("main", "teapot", "{\"title\": \"Garden teapot\"}");
        shop.awaitPage("/heir/teapot-red", "Garden teapot");

        shop.control("PUT", "/api/switches/read.views", "{\"value\": false}").ok();
        try {
            shop.patch("main", "teapot", "{\"title\": \"Large teapot\"}");
            shop.awaitPage("/heir/teapot-red", "Large teapot");
        } finally {
            shop.control("DELETE", "/api/switches/read.views", "").ok();
        }
        assertThat(shop.cms("GET", "/api/pipeline/trail?id=teapot-red", "").ok().text())
                .contains("main:teapot");
    }

    @Test
    void theWorkersRefusalsReachTheCaller() {
        assertThat(shop.cms("POST", "/api/pipeline/refresh?kind=thing", "").text())
                .contains("422", "no kind");
        assertThat(shop.cms("POST", "/api/pipeline/pause?lane=fast", "").text()).contains("422", "no lane");
        assertThat(shop.cms("POST", "/api/pipeline/changes", "{\"kind\": \"product\"}")
                        .text())
                .contains("422", "needs a kind and an id");
    }
}
