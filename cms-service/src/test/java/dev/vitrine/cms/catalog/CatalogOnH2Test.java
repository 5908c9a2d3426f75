package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.TestCms;
import dev.vitrine.testkit.KafkaServer;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogOnH2Test extends CatalogContract {
    private static TestCms cms;

    @BeforeAll
    static void start() {
        Map<String, String> settings = TestCms.settings(TestCms.h2());
        settings.put("spring.kafka.bootstrap-servers", KafkaServer.shared().bootstrapServers());
        settings.put("vitrine.catalog.max-file", "1MB");
        cms = TestCms.start(settings);
    }

    @AfterAll
    static void stop() {
        cms.close();
    }

    @Override
    TestCms cms() {
        return cms;
    }

    @ParameterizedTest
    @CsvSource({"PUT, /api/catalog/product, ''", "POST, /api/catalog/imports, 'Handle,Title'"})
    void aBodyOfUnknownLengthIsRefusedAtTheLimit(String method, String path, String start) {
        byte[] body = (start + (" ".repeat(1023) + "\n").repeat(1100)).getBytes(UTF_8);

        var answer = cms.send(
                cms.request(path).method(method, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))));

        assertThat(answer.problem(413)).contains("at most 1,048,576 bytes");
    }
}
