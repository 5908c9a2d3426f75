package dev.vitrine.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.cli.Api;
import dev.vitrine.cli.CommandFailure;
import dev.vitrine.local.Ports;
import dev.vitrine.testkit.KafkaServer;
import dev.vitrine.testkit.RedisServer;
import dev.vitrine.testkit.SqlServer;
import dev.vitrine.testkit.Standalone;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandaloneTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Test
    void aKillLosesNeitherTheDemoNorAnAcknowledgedWrite() throws Exception {
        try (var vitrine = new Standalone(Map.of())) {
            vitrine.startUntil(() -> Files.exists(vitrine.folder().resolve("demo.unpacked/templates/sections.html")));
            vitrine.kill();
            assertThat(vitrine.folder().resolve("env")).doesNotExist();

            vitrine.start();
            assertThat(Jar.visit(vitrine, "/").body()).contains("Morning mug");
            var env = vitrine.env();
            var acknowledged = new AtomicInteger();
            try (var cms = Jar.cms(vitrine)) {
                release(cms, "/", "The merchant's own");
                var writer = CompletableFuture.runAsync(() -> {
                    while (true) {
                        int number = acknowledged.get() + 1;
                        putProduct(cms, "kept-" + number);
                        release(cms, "/kept-" + number, "Page " + number);
                        acknowledged.set(number);
                    }
                });
                await().atMost(PATIENCE).until(() -> acknowledged.get() >= 20);
                vitrine.kill();
                assertThat(writer).failsWithin(PATIENCE).withThrowableThat().withCauseInstanceOf(CommandFailure.class);
            }

            vitrine.start();
            assertThat(vitrine.env()).isEqualTo(env);
            for (int number = 1; number <= acknowledged.get(); number++) {
                awaitText(vitrine, "/kept-" + number, "Page " + number);
                awaitText(vitrine, "/item/kept-" + number + ".html", "Title of kept-" + number);
            }
            awaitText(vitrine, "/", "own");
        }
    }

    @Test
    void addressesOfRealServersReplaceTheEmbeddedOnes() throws Exception {
        var database = SqlServer.shared().newDatabase();
        try (var redis = RedisServer.start();
                var kafka = KafkaServer.start();
                var vitrine = new Standalone(Map.of(
                        "SPRING_DATA_REDIS_URL", redis.url(),
                        "SPRING_KAFKA_BOOTSTRAP_SERVERS", kafka.bootstrapServers(),
                        "SPRING_DATASOURCE_URL", database.url(),
                        "SPRING_DATASOURCE_USERNAME", database.user(),
                        "SPRING_DATASOURCE_PASSWORD", database.password()))) {
            vitrine.start();
            try (var cms = Jar.cms(vitrine)) {
                release(cms, "/real", "On real servers");
            }

            awaitText(vitrine, "/real", "On real servers");
            assertThat(Jar.visit(vitrine, "/").statusCode())
                    .as("no demo in a user's database")
                    .isEqualTo(404);
            assertThat(vitrine.folder().toFile().list()).doesNotContain("store", "sql", "kafka");
            vitrine.stop();
            assertThat(vitrine.folder().resolve("env")).doesNotExist();
        }
    }

    @Test
    void aFolderInUseIsRefusedAndLeftAlone() throws Exception {
        var folder = Jar.demo().folder();

        var second = Jar.run(
                Map.of(),
                "--dir",
                folder.toString(),
                "--port",
                String.valueOf(Ports.freeBlock().first()));

        assertThat(second.status()).isEqualTo(1);
        assertThat(second.output())
                .startsWith(folder + " is in use by another Vitrine.")
                .hasLineCount(1);
        assertThat(Jar.visit(Jar.demo(), "/").statusCode()).isEqualTo(200);
    }

    @Test
    void aPortInUseIsRefused(@TempDir Path folder) throws Exception {
        var port = String.valueOf(Jar.demo().ports().first());

        var second = Jar.run(Map.of(), "--dir", folder.toString(), "--port", port);

        assertThat(second.status()).isEqualTo(1);
        assertThat(second.output())
                .startsWith("Cannot use port " + port + " for the shop")
                .hasLineCount(1);
    }

    private static void putProduct(Api cms, String id) {
        var record = "{\"id\": \"%1$s\", \"title\": \"Title of %1$s\"}".formatted(id);
        cms.send("PUT", "/api/catalog/product", "application/x-ndjson", BodyPublishers.ofString(record));
    }

    private static void release(Api cms, String url, String text) {
        cms.send("PUT", "/api/templates/plain", "text/html", BodyPublishers.ofString("<p>[[${page.text}]]</p>"));
        cms.sendJson("PUT", "/api/pages?url=" + url, Map.of("template", "plain", "data", Map.of("text", text)));
        cms.sendJson("POST", "/api/pages/publish?url=" + url, Map.of("channel", "release"));
    }

    private static void awaitText(Standalone vitrine, String path, String text) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .untilAsserted(() -> assertThat(Jar.visit(vitrine, path).body()).contains(text + "<"));
    }
}
