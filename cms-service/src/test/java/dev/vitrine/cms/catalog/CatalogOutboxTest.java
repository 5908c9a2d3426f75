package dev.vitrine.cms.catalog;

import static dev.vitrine.cms.catalog.CatalogContract.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.cms.TestCms;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.testkit.KafkaServer;
import dev.vitrine.testkit.SqlServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CatalogOutboxTest {
    @Test
    void whatACopyCouldNotSendAnotherSends() {
        Map<String, String> settings = TestCms.settings(SqlServer.shared().newDatabase());
        try (TestCms withoutKafka = TestCms.start(settings)) {
            put(withoutKafka, lines(2500, n -> "{\"id\":\"outage-" + n + "\"}"));
            put(withoutKafka, "{\"id\":\"outage-small\"}");
        }

        settings.put("spring.kafka.bootstrap-servers", KafkaServer.shared().bootstrapServers());
        try (TestCms other = TestCms.start(settings)) {
            assertThat(new Announcements(other, KafkaServer.shared(), "outage-")
                            .take().stream().distinct())
                    .hasSize(2501)
                    .contains("normal product:small all", "refresh product:2499 all");
        }
    }

    @Test
    void anOpenImportHoldsUpNoEditAndIsSentWhenItCommits() {
        TestCms cms = TestCms.shared();
        var announced = new Announcements(cms, KafkaServer.shared(), "open-");
        var written = new CompletableFuture<Void>();
        var commit = new CompletableFuture<Void>();
        var slow = CompletableFuture.runAsync(
                () -> cms.bean(Transactions.class).run(() -> {
                    cms.bean(CatalogOutbox.class).add(Lane.REFRESH, List.of(new Change("product", "open-early", null)));
                    written.complete(null);
                    commit.join();
                }),
                Thread::startVirtualThread);
        try {
            await().atMost(Duration.ofSeconds(30)).until(written::isDone);
            put(cms, "{\"id\":\"open-edit\"}");
            put(cms, lines(101, n -> "{\"id\":\"open-" + n + "\"}"));

            assertThat(announced.take()).hasSize(102).contains("normal product:edit all");
        } finally {
            commit.complete(null);
        }
        slow.join();
        assertThat(announced.take()).containsExactly("refresh product:early all");
    }

    private static void put(TestCms cms, String lines) {
        cms.send("PUT", "/api/catalog/product", "application/x-ndjson", lines).ok();
    }
}
