package dev.vitrine.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Writer;
import dev.vitrine.testkit.RedisServer;
import io.lettuce.core.RedisClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A node while what stands behind it is empty, slow or gone. */
class ReadChainTest {
    private static final String TITLE = "[[${product.title}]]";

    private final Node node = new Node();

    @BeforeEach
    void publish() {
        node.release("/item/{product}", TITLE);
        node.record("product", "held", Map.of("title", "Held"));
    }

    @AfterEach
    void stop() {
        node.close();
    }

    @Test
    void aProductComesFromViewsThenAtomsThenItsSourceAndConcurrentMissesShareOneLoad() {
        node.start("vitrine.render.store-deadline=2s");
        Kind product = Schema.standard().kind("product");
        writeAtoms("atoms", product.split(Map.of("title", "From atoms"), product.dimensions()));
        writeAtoms("partial", product.split(Map.of("title", "Half known"), List.of("base", "price")));
        Key partial = node.recordAtOrigin("product", "partial", Map.of("title", "From the source"));

        assertThat(node.get("/item/held").header("Cache-Status")).endsWith("detail=primary");
        Node.Answer fromAtoms = node.get("/item/atoms");
        assertThat(fromAtoms.text()).isEqualTo("From atoms");
        assertThat(fromAtoms.header("Cache-Status")).endsWith("detail=atoms");
        var answers = IntStream.range(0, 30)
                .mapToObj(_ -> node.getLater("/item/partial"))
                .toList();
        assertThat(answers)
                .allSatisfy(answer -> assertThat(answer.join().text()).isEqualTo("From the source"));
        assertThat(node.originCalls).containsOnlyOnce(partial);
    }

    @Test
    void aSlowLoadThatAChangeOvertakesIsNotKept() {
        node.start();
        Key slow = node.recordAtOrigin("product", "slow", Map.of("title", "Old"));
        var release = new CompletableFuture<Void>();
        var read = new CompletableFuture<Void>();
        node.afterOriginRead = () -> {
            if (node.originCalls.getLast().equals(slow) && read.complete(null)) release.join();
        };
        var first = node.getLater("/item/slow");
        read.join();

        node.record("product", "slow", Map.of("title", "New"));
        var joined = node.getLater("/item/slow");
        release.complete(null);

        assertThat(first.join().status()).isEqualTo(200);
        assertThat(joined.join().text()).isEqualTo("New");
        assertThat(node.get("/item/slow").text()).isEqualTo("New");
    }

    @Test
    void withRedisDownTheOriginsAnswerAndWithThemDownTheLastGoodCopy() {
        node.start();
        node.release("/sale", "one");
        assertThat(node.get("/sale").text()).isEqualTo("one");
        assertThat(node.get("/item/held").text()).isEqualTo("Held");
        node.redis.stop();
        node.awaitLog(false);

        node.releaseAtOrigin("/new", "new", "{}");
        node.releaseAtOrigin("/sale", "two", "{}");
        node.skip(Duration.ofSeconds(6));
        assertThat(node.get("/new").text()).isEqualTo("new");
        await().until(() -> node.get("/sale").text().equals("two"));

        node.originIsUp = false;
        node.skip(Duration.ofMinutes(2));
        await().until(() -> node.get("/item/held").header("Cache-Control").equals("no-store"));
        assertThat(node.get("/item/held").text()).isEqualTo("Held");
        Node.Answer unknown = node.get("/item/unknown");
        assertThat(unknown.status()).isEqualTo(503);
        assertThat(unknown.header("Retry-After")).isNotNull();

        node.originIsUp = true;
        node.redis.restart();
        node.awaitLog(true);
        node.record("product", "held", Map.of("title", "Back"));
        assertThat(node.get("/item/held").text()).isEqualTo("Back");
        assertThat(node.get("/sale").text()).isEqualTo("two");
    }

    @Test
    void aRedisThatStillAnswersButTakesNoWritesIsNoGroundForA404() {
        node.record("product", "back", null);
        node.start();
        assertThat(node.get("/new").status()).isEqualTo(404);
        node.heartbeat.stop();
        node.awaitLog(false);

        node.releaseAtOrigin("/new", "new", "{}");
        node.recordAtOrigin("product", "back", Map.of("title", "Back"));
        node.skip(Duration.ofSeconds(1));

        assertThat(node.get("/new").text()).isEqualTo("new");
        assertThat(node.get("/item/back").text()).isEqualTo("Back");
    }

    @Test
    void aClientThatNeverFinishesItsRequestIsDisconnected() throws IOException {
        node.start("vitrine.render.idle-timeout=200ms");
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), node.port())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write("GET / HTTP/1.1\r\nHost: ".getBytes(UTF_8));

            assertThat(socket.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void anAbsenceThatIsKnownToHaveEndedIsNever404() {
        node.start();
        assertThat(node.get("/item/coming").status()).isEqualTo(404);
        node.record("product", "coming", Map.of("title", "Here"));
        node.command(redis -> redis.del("view:{product:coming}"));
        node.originIsUp = false;

        assertThat(node.get("/item/coming").status()).isEqualTo(503);
    }

    @Test
    void aRedisThatHangsIsLeftBehindAndTheOriginIsAskedWithinItsBudget() {
        node.start("vitrine.render.upstream-rate=5");
        assertThat(node.get("/item/held").text()).isEqualTo("Held");
        IntStream.range(0, 100).forEach(n -> node.recordAtOrigin("product", "p" + n, Map.of("title", "P")));
        node.command(redis -> redis.clientPause(60_000));

        List<Integer> statuses = IntStream.range(0, 100).mapToObj(n -> node.getLater("/item/p" + n)).toList().stream()
                .map(answer -> answer.join().status())
                .toList();

        assertThat(statuses).containsOnly(200, 503);
        assertThat(node.originCalls.stream().filter(Key.Views.class::isInstance))
                .hasSizeLessThan(50);
        assertThat(node.get("/item/held").text()).isEqualTo("Held");
    }

    @Test
    void aReplicaIsReadFirstAndLeftOnceItIsCutOff() {
        try (var replica = RedisServer.start();
                var client = RedisClient.create(replica.url())) {
            node.command(redis -> redis.configSet("repl-diskless-sync-delay", "0"));
            var commands = client.connect().sync();
            commands.replicaof("127.0.0.1", node.redis.port());
            await().ignoreExceptions().until(() -> commands.exists("routes") == 1);
            node.start("vitrine.render.replica-url=" + replica.url(), "vitrine.render.store-deadline=2s");
            assertThat(node.get("/item/held").header("Cache-Status")).endsWith("detail=replica");

            commands.replicaofNoOne();
            node.copyToStore(node.recordAtOrigin("product", "held", Map.of("title", "Changed")));
            node.originIsUp = false;

            await().until(() -> node.get("/item/held").text().equals("Changed"));
        }
    }

    private void writeAtoms(String id, Map<String, byte[]> atoms) {
        var slot = new Slot(new Key.Atoms(new RecordId("product", id)), List.copyOf(atoms.keySet()));
        new Writer(node.store).write(List.of(slot), _ -> Map.of(slot, atoms));
    }
}
