package dev.vitrine.heterogeneous;

import static dev.vitrine.heterogeneous.GuideShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.heterogeneous.ShopService.Reply;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.store.Stamp;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultySourceTest {
    private final GuideShop shop = GuideShop.shared();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"100|503|down", "101|200|<html>Oops</html>", "102|200|{\"data\": []}", "103|404|nothing"})
    void anAnswerThatIsNoneChangesNothingAndHoldsUpNoOtherSource(int id, int status, String body) {
        shop.add(id, "Steady");
        shop.service.fault = (_, _) -> new Reply(status, body);
        shop.service.requests.clear();

        shop.price(id, "2", 2);
        shop.announce("product", id, "price");
        eventually().until(() -> shop.service.requestsFor("/prices") >= 2);
        shop.db.update("UPDATE products SET on_sale = FALSE WHERE id = ?", id);
        shop.announce("product", id, "status");

        shop.awaitView("product:" + id, "\"onSale\":false", "\"price\":1");
        shop.service.fault = (_, reply) -> reply;
        shop.pipeline.replayFailures();
        shop.awaitView("product:" + id, "\"price\":2");
    }

    @Test
    void aSourceThatAsksForAPauseIsNotCalledDuringIt() {
        shop.add(110, "Patient");
        List<Long> calls = new CopyOnWriteArrayList<>();
        shop.service.fault = (_, reply) -> {
            calls.add(System.nanoTime());
            return calls.size() == 1 ? new Reply(429, "", Map.of("Retry-After", "1")) : reply;
        };

        shop.price(110, "2", 2);
        shop.announce("product", 110, "price");

        shop.awaitView("product:110", "\"price\":2");
        assertThat(Duration.ofNanos(calls.get(1) - calls.get(0))).isGreaterThan(Duration.ofMillis(990));
    }

    @Test
    void badRecordsAreSetAsideAndOneActionReplaysThemOnceMended() {
        shop.db.update(
                "INSERT INTO products (id, title, body) VALUES (120, 'Huge', REPEAT('x', 1100000)), (121, 'Odd', ''), (122, 'Fatal', ''), (123, 'Fine', '')");
        shop.service.fault = (request, reply) -> request.contains("122")
                ? new Reply(500, "")
                : request.contains("121") ? new Reply(200, "{\"data\": [7]}") : reply;

        shop.announce(IntStream.rangeClosed(120, 123)
                .mapToObj(id -> new Change("product", "" + id, null))
                .toList());

        shop.awaitView("product:123", "Fine");
        shop.awaitFailure("120", "at most 1,048,576 bytes");
        shop.awaitFailure("121", "not an object");
        eventually().until(() -> {
            // A record is blamed only while its source answers for others.
            shop.announce("product", 123, "price");
            return shop.pipeline.failures().stream()
                    .anyMatch(failure -> failure.cause().contains("answered 500"));
        });

        shop.db.update("UPDATE products SET body = '' WHERE id = 120");
        shop.service.fault = (_, reply) -> reply;
        shop.pipeline.replayFailures();
        Map.of(120, "Huge", 121, "Odd", 122, "Fatal").forEach((id, title) -> shop.awaitView("product:" + id, title));
        eventually().until(() -> shop.pipeline.status().failed() == 0);
    }

    @Test
    void aSourceThatIsBehindIsAskedAgain() {
        shop.add(130, "Lagging");
        shop.price(130, "5", 9);
        shop.service.requests.clear();

        shop.announce(List.of(new Change("product", "130", "price", "10", null)));
        eventually().until(() -> shop.service.requestsFor("130") >= 2);
        assertThat(shop.view("product:130")).contains("\"price\":1");
        shop.price(130, "6", 10);

        shop.awaitView("product:130", "\"price\":6");
    }

    @Test
    void aValueThatGoesBackWhileItsReadIsStalledEndsAsItWas() {
        shop.add(140, "Wavering");
        var read = new CompletableFuture<Void>();
        var release = new CompletableFuture<Void>();
        shop.service.fault = (_, reply) -> {
            if (read.complete(null)) release.join();
            return reply;
        };
        shop.price(140, "2", 2);
        shop.announce("product", 140, "price");
        read.join();

        Stamp before = shop.atom("product:140", "price");
        shop.price(140, "1", 3);
        shop.pipeline.changes("high", Json.write(new Change("product", "140", "price")));
        eventually().until(() -> shop.atom("product:140", "price").version() > before.version());
        release.complete(null);

        eventually()
                .until(() ->
                        shop.pipeline.status().lanes().stream().allMatch(lane -> lane.changes() + lane.atoms() == 0));
        assertThat(shop.view("product:140")).contains("\"price\":1");
    }

    @Test
    void aMassDeletionStopsAndAsks() {
        List<Change> all = IntStream.range(200, 250)
                .mapToObj(id -> new Change("product", "" + id, null))
                .toList();
        all.forEach(change -> shop.db.update("INSERT INTO products (id, title) VALUES (?, 'Many')", change.id()));
        shop.announce(all);
        all.forEach(change -> shop.awaitView("product:" + change.id(), "Many"));

        shop.db.update("DELETE FROM products WHERE id BETWEEN 200 AND 249");
        shop.announce(all);

        // Kafka may cut these into batches, of which those within the limit of 20 go through before the hold.
        eventually()
                .until(() ->
                        shop.pipeline.status().lanes().stream().allMatch(lane -> lane.changes() + lane.atoms() == 0));
        eventually().until(() -> !shop.pipeline.status().holds().isEmpty());
        assertThat(shop.pipeline.status().holds())
                .extracting(Pipeline.Hold::source)
                .containsExactly("db");
        List<Change> kept = all.stream()
                .filter(change -> shop.view("product:" + change.id()).contains("Many"))
                .toList();
        assertThat(kept).hasSizeGreaterThanOrEqualTo(30);
        eventually().until(() -> shop.pipeline.status().failed() >= 30);
        assertThatThrownBy(() ->
                        shop.fetchNow.read("view:{product:" + kept.getLast().id() + "}"))
                .hasMessageContaining("503");

        shop.pipeline.decideDeletions("db", true);
        all.forEach(change -> shop.awaitView("product:" + change.id(), "gone"));
        assertThat(shop.pipeline.status().holds()).isEmpty();
        shop.pipeline.decideDeletions("db", false);
        shop.awaitJob("retry");
    }

    @Test
    void fetchNowDoesNotBelieveASourceThatDeniesEverything() {
        shop.service.fault = (_, _) -> new Reply(404, "");
        eventually()
                .untilAsserted(() -> assertThatThrownBy(() -> shop.fetchNow.read("view:{brand:007}"))
                        .hasMessageContainingAll("503", "denies"));

        shop.service.fault = (_, reply) -> reply;
        eventually()
                .ignoreExceptions()
                .until(() -> shop.fetchNow.read("view:{brand:never}").isEmpty());
        assertThat(shop.view("brand:never")).isEqualTo("unknown");
    }
}
