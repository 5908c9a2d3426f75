package dev.vitrine.system;

import static dev.vitrine.system.Shop.eventually;
import static dev.vitrine.system.Shop.query;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Redis holds nothing that cannot be rebuilt, and pages answer without it. */
class RedisLossTest {
    private final Shop shop = Shop.shared();

    @Test
    void aPagesHashHoldsItsChannelsAndFillsAgainAfterAWipe() {
        List<String> releases = IntStream.range(0, 6)
                .mapToObj(n -> shop.release("/hash", "release " + n))
                .toList();
        shop.publish("predeploy", "/hash", "next", "{}");
        shop.publish("gray", "/hash", "trial", "{}");
        shop.putRecords(
                "product",
                "{\"id\": \"wiped-1\", \"title\": \"Visited\"}\n{\"id\": \"wiped-2\", \"title\": \"Never visited\"}");
        shop.release("/wiped/{product}", "[[${product.title}]]");
        List<String> fields = Stream.concat(
                        releases.stream().skip(1), Stream.of("predeploy", "abVersion", "current", "~"))
                .toList();
        eventually().untilAsserted(() -> assertThat(hashFields()).containsExactlyInAnyOrderElementsOf(fields));
        eventually()
                .until(() ->
                        shop.redis(redis -> redis.exists("page:{/wiped/{product}}", "view:{product:wiped-2}")) == 2);
        shop.awaitPage("/wiped/wiped-1", "Visited");

        shop.redis(redis -> redis.flushall());

        assertThat(shop.visit("/hash").text()).isEqualTo("release 5");
        assertThat(shop.visit("/wiped/wiped-1").text()).isEqualTo("Visited");
        eventually().untilAsserted(() -> assertThat(hashFields()).containsExactlyInAnyOrderElementsOf(fields));
        eventually()
                .until(() ->
                        shop.redis(redis -> redis.exists("routes", "atom:{product:wiped-2}", "view:{product:wiped-2}"))
                                == 3);
        String link = shop.cms("POST", "/api/pages/preview-link" + query("/hash"), "")
                .ok()
                .json()
                .get("link")
                .asString();
        assertThat(shop.visit(link.substring(link.indexOf("/hash"))).text()).isEqualTo("next");
    }

    @Test
    void withRedisStoppedAPageThatNoNodeHasComesFromTheCms() {
        shop.putRecords("product", "{\"id\": \"cold\", \"title\": \"From the source\"}");
        shop.release("/cold/{product}", "[[${product.title}]]");
        shop.release("/uncached", "from SQL");

        shop.without("redis", () -> {
            shop.release("/published-meanwhile", "new");
            shop.awaitPage("/published-meanwhile", "new");

            // A publish's receipt has every node read the page, so only a new process is sure not to hold it.
            shop.without("render-1", () -> {});
            Shop.Answer page = shop.visit("/uncached");
            assertThat(page.text()).isEqualTo("from SQL");
            assertThat(page.header("Cache-Status")).endsWith("detail=cms");
            assertThat(shop.visit("/cold/cold").text()).isEqualTo("From the source");
            assertThat(shop.visit("/cold/absent").status()).isEqualTo(404);
            shop.patch("product", "cold", "{\"title\": \"Changed meanwhile\"}");
        });

        shop.awaitPage("/cold/cold", "Changed meanwhile");
        eventually().until(() -> shop.redis(redis -> redis.exists("page:{/published-meanwhile}")) == 1);
    }

    private List<String> hashFields() {
        return shop.redis(redis -> redis.hkeys("page:{/hash}"));
    }
}
