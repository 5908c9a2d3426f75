package dev.vitrine.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.rules.Shares;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Writer;
import dev.vitrine.testkit.RedisServer;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each switch takes its tier out of the chain, as the tier's own count of calls shows. */
class SwitchesTest {
    private static final Kind PRODUCT = Schema.standard().kind("product");
    private static final AtomicInteger NEXT = new AtomicInteger();
    private static Node node;
    private static RedisServer replicaServer;
    private static RedisClient client;
    private static RedisCommands<String, String> replica;
    private static RedisCommands<String, String> primary;

    @BeforeAll
    static void start() {
        node = new Node();
        replicaServer = RedisServer.start();
        client = RedisClient.create(replicaServer.url());
        replica = client.connect().sync();
        primary = client.connect(RedisURI.create(node.redis.url())).sync();
        primary.configSet("repl-diskless-sync-delay", "0");
        replica.replicaof("127.0.0.1", node.redis.port());
        node.start("vitrine.render.replica-url=" + replicaServer.url(), "vitrine.render.store-deadline=2s");
        node.release("/item/{product}", "[[${product.title}]]");
    }

    @AfterAll
    static void stop() {
        node.close();
        client.shutdown();
        replicaServer.close();
    }

    @AfterEach
    void clear() {
        node.control.clear();
    }

    @Test
    void theReplica() {
        assertThat(callsFor(newProduct())).isEqualTo(new Calls("replica", 1, 0, 0, 0));
        String path = newProduct();
        node.control.set("read.replica", false);
        assertThat(callsFor(path)).isEqualTo(new Calls("primary", 0, 1, 0, 0));
    }

    @Test
    void thePrimary() {
        String path = newProduct();
        node.control.set("read.replica", false);
        node.control.set("read.primary", false);
        assertThat(callsFor(path)).isEqualTo(new Calls("upstream", 0, 0, 0, 1));
    }

    @Test
    void viewsAndThenAtomsAndThenTheUpstream() {
        List<String> paths = List.of(newProduct(), newProduct(), newProduct());
        node.control.set("read.views", false);
        assertThat(callsFor(paths.get(0))).isEqualTo(new Calls("atoms", 0, 0, 1, 0));
        node.control.set("read.atoms", false);
        assertThat(callsFor(paths.get(1))).isEqualTo(new Calls("upstream", 0, 0, 0, 1));
        node.control.set("read.upstream", false);
        assertThat(callsFor(paths.get(2))).isEqualTo(new Calls("503", 0, 0, 0, 0));
    }

    @Test
    void theCms() {
        node.releaseAtOrigin("/only-in-sql", "page", "{}");
        node.copyToStore(Key.ROUTES);
        node.catchUp();
        node.originCalls.clear();
        node.control.set("read.cms", false);
        assertThat(node.get("/only-in-sql").status()).isEqualTo(503);
        assertThat(node.originCalls).isEmpty();

        node.control.clear();
        assertThat(node.get("/only-in-sql").header("Cache-Status")).endsWith("detail=cms");
    }

    @Test
    void staleOnlyServesWhatIsHeldAndReadsNothing() {
        String held = newProduct();
        String cold = newProduct();
        node.get(held);
        node.record("product", held.substring("/item/".length()), Map.of("title", "Changed"));
        node.control.set("serve.stale-only", true);

        assertThat(callsFor(held)).isEqualTo(new Calls("stale", 0, 0, 0, 0));
        assertThat(callsFor(cold)).isEqualTo(new Calls("503", 0, 0, 0, 0));

        node.control.clear();
        assertThat(node.get(held).text()).isEqualTo("Changed");
    }

    @Test
    void onlyTheAdmittedShareReadsPastTheCachesAndWarmsThemForTheRest() {
        String path = newProduct();
        node.control.set("admit.percent", 30);
        Map<Boolean, List<String>> visitors = IntStream.range(0, 20)
                .mapToObj(n -> "v" + n)
                .collect(Collectors.partitioningBy(name -> Shares.place(name, 0) < 30));
        String outside = "vitrine_visitor=" + visitors.get(false).getFirst();

        assertThat(node.get(path, "Cookie", outside).status()).isEqualTo(503);
        assertThat(node.get(
                                path,
                                "Cookie",
                                "vitrine_visitor=" + visitors.get(true).getFirst())
                        .status())
                .isEqualTo(200);
        assertThat(node.get(path, "Cookie", outside).status()).isEqualTo(200);
    }

    @Test
    void theBudgetOfAnOriginCanBeLowered() {
        node.control.set("rate.upstream", 1);

        var answers = IntStream.range(0, 40)
                .mapToObj(n -> node.getLater("/item/absent" + n))
                .toList();

        assertThat(answers.stream().map(answer -> answer.join().status()).filter(status -> status == 503))
                .hasSizeGreaterThan(30);
    }

    private record Calls(String answeredBy, long replica, long primary, long atoms, long upstream) {}

    private static Calls callsFor(String path) {
        replica.configResetstat();
        primary.configResetstat();
        node.originCalls.clear();
        Node.Answer answer = node.get(path);
        String tier = answer.status() == 200
                ? answer.header("Cache-Status").replaceAll(".*=", "")
                : String.valueOf(answer.status());
        return new Calls(
                tier,
                calls(replica, "hmget"),
                calls(primary, "hmget"),
                calls(primary, "hgetall"),
                node.originCalls.size());
    }

    private static long calls(RedisCommands<String, String> redis, String command) {
        Matcher count = Pattern.compile("cmdstat_" + command + ":calls=(\\d+)").matcher(redis.info("commandstats"));
        return count.find() ? Long.parseLong(count.group(1)) : 0;
    }

    /** One that every tier has, and the node has not read; all else that its page needs is held and settled. */
    private static String newProduct() {
        String id = "p" + NEXT.incrementAndGet();
        var slot = new Slot(new Key.Atoms(new RecordId("product", id)), PRODUCT.dimensions());
        new Writer(node.store)
                .write(List.of(slot), _ -> Map.of(slot, PRODUCT.split(Map.of("title", id), PRODUCT.dimensions())));
        node.record("product", "warm", Map.of("title", "Warm"));
        node.get("/item/warm");
        node.record("product", id, Map.of("title", id));
        return "/item/" + id;
    }
}
