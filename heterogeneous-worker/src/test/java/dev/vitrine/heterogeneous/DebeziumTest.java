package dev.vitrine.heterogeneous;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.lanes.Topic;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.testkit.KafkaServer;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.format.Json;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;

/** Real Debezium reads MariaDB's binlog, and its messages reach the worker through Kafka as they are. */
class DebeziumTest {
    private static final String TOPIC = "shop.all";

    private final GuideShop shop = GuideShop.shared();

    @Test
    void rowsThatChangeReachTheirRecordsAndDimensions() throws Exception {
        try (var admin = Admin.create(
                Map.<String, Object>of("bootstrap.servers", KafkaServer.shared().bootstrapServers()))) {
            admin.createTopics(List.of(new NewTopic(TOPIC, 1, (short) 1))).all().get();
        }
        shop.db.update("INSERT INTO products (id, title) VALUES (400, 'Snapshot')");
        var engine = DebeziumEngine.create(Json.class)
                .using(settings())
                .notifying(event -> shop.produce(TOPIC, event.value()))
                .build();
        Thread.ofPlatform().daemon().start(engine);
        try (engine) {
            shop.awaitView("product:400", "Snapshot");

            shop.db.update("INSERT INTO products (id, title) VALUES (9007199254740995, 'Inserted')");
            shop.db.update("INSERT INTO product_images VALUES (400, 400, '/moves.jpg')");
            shop.awaitView("product:9007199254740995", "Inserted");
            shop.awaitView("product:400", "/moves.jpg");

            shop.db.update("UPDATE product_images SET product_id = 9007199254740995 WHERE id = 400");
            shop.awaitView("product:9007199254740995", "/moves.jpg");
            shop.awaitView("product:400", "\"images\":[]");

            shop.db.update("UPDATE products SET on_sale = FALSE WHERE id = 400");
            shop.awaitView("product:400", "\"onSale\":false");
            assertThat(shop.pipeline.trail("product", "400").messages())
                    .filteredOn(message -> message.topic().equals(Topic.CHANGES.in(Lane.NORMAL)))
                    .first()
                    .extracting(Pipeline.Message::dimension)
                    .isEqualTo("status");

            shop.db.update("DELETE FROM products WHERE id = 400");
            shop.awaitView("product:400", "gone");
            assertThat(shop.pipeline.failures()).isEmpty();
        }
    }

    private Properties settings() {
        var settings = new Properties();
        settings.putAll(Map.of(
                "name", "shop",
                "connector.class", "io.debezium.connector.mariadb.MariaDbConnector",
                "topic.prefix", "shop",
                "offset.storage", "org.apache.kafka.connect.storage.MemoryOffsetBackingStore",
                "schema.history.internal", "io.debezium.relational.history.MemorySchemaHistory",
                "poll.interval.ms", "25"));
        settings.putAll(Map.of(
                "database.hostname",
                "127.0.0.1",
                "database.port",
                String.valueOf(shop.sqlServer.port()),
                "database.user",
                shop.database.user(),
                "database.password",
                shop.database.password(),
                "database.server.id",
                "77",
                "database.include.list",
                "test_.*"));
        return settings;
    }
}
