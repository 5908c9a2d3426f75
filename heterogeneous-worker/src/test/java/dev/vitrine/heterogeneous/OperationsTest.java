package dev.vitrine.heterogeneous;

import static dev.vitrine.heterogeneous.GuideShop.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.Pipeline;
import java.util.List;
import org.junit.jupiter.api.Test;

class OperationsTest {
    private final GuideShop shop = GuideShop.shared();

    @Test
    void aPausedLaneKeepsItsMessagesAndTheTrailShowsThem() {
        shop.add(300, "Old");
        shop.pipeline.setPaused("normal", true);
        shop.db.update("UPDATE products SET title = 'New' WHERE id = 300");
        shop.announce("product", 300, "base");
        shop.price(300, "3", 3);
        shop.pipeline.changes("high", Json.write(new Change("product", "300", "price")));

        shop.awaitView("product:300", "Old", "\"price\":3");
        Pipeline.LaneState normal = shop.pipeline.status().lanes().get(1);
        Pipeline.Trail trail = shop.pipeline.trail("product", "300");
        shop.pipeline.setPaused(null, false);

        assertThat(normal.paused()).isTrue();
        assertThat(normal.changes()).isPositive();
        assertThat(trail.messages()).anyMatch(message -> "base".equals(message.dimension()) && !message.handled());
        assertThat(trail.atoms()).extracting(Pipeline.Copy::from).containsExactly("db", "db", "api");
        assertThat(trail.views().state()).isEqualTo("present");
        shop.awaitView("product:300", "New");
    }

    @Test
    void aReplaySendsWhatCameSinceATimeAndARefreshEverything() {
        shop.add(310, "Before");
        shop.awaitJob(shop.pipeline.replay(Long.MAX_VALUE / 2).name());
        long time = System.currentTimeMillis();
        shop.add(311, "After");
        shop.db.update("UPDATE products SET title = 'Quiet' WHERE id IN (310, 311)");

        shop.awaitJob(shop.pipeline.replay(time).name());
        assertThat(shop.view("product:311")).contains("Quiet");
        assertThat(shop.view("product:310")).contains("Before");

        shop.db.update("DELETE FROM products WHERE id = 311");
        shop.awaitJob(shop.pipeline.refresh("product").name());
        assertThat(shop.view("product:310")).contains("Quiet");
        assertThat(shop.view("product:311")).isEqualTo("gone");
    }

    @Test
    void aRebuildCallsNoSource() {
        shop.add(320, "Rebuilt");
        shop.redis(redis -> redis.del("view:{product:320}"));
        shop.service.requests.clear();

        shop.awaitJob(shop.pipeline.rebuild("product").name());

        assertThat(shop.view("product:320")).contains("Rebuilt");
        assertThat(shop.service.requests).isEmpty();
    }

    @Test
    void afterAWipeWhatIsViewedAndWhatJustChangedComeBackFirst() {
        shop.add(330, "Just changed");
        shop.db.update("INSERT INTO products (id, title) VALUES (331, 'Viewed'), (332, 'Idle')");
        shop.pipeline.setPaused("refresh", true);
        try {
            shop.redis(redis -> redis.flushall());
            assertThat(shop.fetchNow.read("view:{product:331}")).containsKey("basic");

            shop.awaitView("product:330", "Just changed");
            shop.awaitView("product:331", "Viewed");
            assertThat(shop.view("product:332")).isEqualTo("unknown");
        } finally {
            shop.pipeline.setPaused("refresh", false);
        }
        shop.awaitView("product:332", "Idle");
        shop.awaitJob("refill");
    }

    @Test
    void badMessagesAreKeptWithTheirCausesEvenThroughAReplay() {
        shop.produce(Topic.CHANGES.in(Lane.HIGH), "<html>");
        shop.produce(Topic.CHANGES.in(Lane.HIGH), "{\"kind\": \"thing\", \"id\": 1}");
        eventually().until(() -> shop.pipeline.status().failed() == 2);

        shop.awaitJob(shop.pipeline.replayFailures().name());

        shop.awaitFailure("<html>", "not JSON");
        shop.awaitFailure("thing", "no kind");
        assertThat(shop.pipeline.status().failed()).isEqualTo(2);
    }

    @Test
    void theWebhookRefusesABadArrayWhole() {
        assertThatThrownBy(() -> shop.announce(
                        List.of(new Change("product", "340", null), new Change("product", "1", "colour"))))
                .hasMessageContainingAll("422", "Message 2", "colour");
        assertThat(shop.pipeline.trail("product", "340").messages()).isEmpty();
    }

    @Test
    void canalsUpdateNamesTheOldParentAndTheNew() {
        shop.add(350, "From");
        shop.add(351, "To");
        shop.db.update("UPDATE products SET title = 'Touched' WHERE id IN (350, 351)");

        var accepted = shop.pipeline.changes("normal", """
                [{"table": "product_images", "type": "UPDATE", "isDdl": false,
                  "data": [{"id": "9", "product_id": "351", "url": "/x"}], "old": [{"product_id": "350"}]},
                 {"table": "orders", "type": "INSERT", "isDdl": false, "data": [{"id": "1"}], "old": null},
                 {"table": "products", "type": "ALTER", "isDdl": true, "data": null}]""".getBytes(UTF_8));

        assertThat(accepted.accepted()).isEqualTo(2);
        shop.awaitView("product:350", "Touched");
        shop.awaitView("product:351", "Touched");
    }
}
