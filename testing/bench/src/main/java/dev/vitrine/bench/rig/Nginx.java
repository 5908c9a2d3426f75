package dev.vitrine.bench.rig;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.load.Cores;
import dev.vitrine.bench.load.Server;
import dev.vitrine.bench.load.Tools;
import dev.vitrine.bench.workload.Catalogue;
import dev.vitrine.bench.workload.Product;
import dev.vitrine.bench.workload.ProductPage;
import dev.vitrine.local.Ports;
import dev.vitrine.local.Readiness;
import dev.vitrine.model.Json;
import dev.vitrine.testkit.Programs;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The peers: one nginx with one worker. It reads the same Redis server as Vitrine does, under keys of its own.
 *
 * @param lua renders the product page for each request
 * @param cache is {@code proxy_cache} in front of that
 */
public record Nginx(Server lua, Server cache) {
    private static final int BATCH = 1000;

    static Nginx start(
            Path folder, int redisPort, RedisCommands<String, String> redis, Catalogue catalogue, ProductPage page) {
        catalogue.shared().forEach((kind, records) -> store(redis, kind, records.stream(), Catalogue.Named::id));
        store(redis, "product", catalogue.products(), Product::id);

        int luaPort = Ports.free();
        int cachePort = IntStream.generate(Ports::free)
                .filter(port -> port != luaPort)
                .findFirst()
                .orElseThrow();
        var user = System.getProperty("user.name");
        // Root's workers would become nobody, who cannot enter the folder.
        var values = Map.of(
                "folder",
                folder,
                "lua",
                luaPort,
                "cache",
                cachePort,
                "redis",
                redisPort,
                "user",
                user.equals("root") ? "user root;" : "");
        Tools.write(folder.resolve("page.lua"), page.lua());
        Tools.write(folder.resolve("shop.lua"), Tools.resource(Nginx.class, "shop.lua", values));
        var settings = Tools.write(folder.resolve("nginx.conf"), Tools.resource(Nginx.class, "nginx.conf", values));

        var command = List.of(Programs.require("nginx").toString(), "-e", "stderr", "-c", settings.toString());
        try {
            var process = new ProcessBuilder(Cores.SERVER.command(command))
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("nginx.log").toFile())
                    .start();
            Checks.await(Duration.ofSeconds(30), Duration.ofMillis(50), "nginx", () -> {
                Checks.require(process.isAlive(), "nginx stopped while starting: see nginx.log.");
                return Readiness.answersOk(Ports.url(luaPort) + "/p/0.html");
            });
            return new Nginx(
                    new Server("nginx, Lua, Redis", luaPort, process.pid()),
                    new Server("nginx proxy_cache", cachePort, process.pid()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> void store(
            RedisCommands<String, String> redis, String kind, Stream<T> records, Function<T, String> id) {
        records.gather(Gatherers.windowFixed(BATCH))
                .forEach(batch -> redis.mset(batch.stream()
                        .collect(Collectors.toMap(
                                record -> "peer:" + kind + ":" + id.apply(record), Json.MAPPER::writeValueAsString))));
    }
}
