package dev.vitrine.cms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.local.Ports;
import dev.vitrine.model.Json;
import dev.vitrine.testkit.KafkaServer;
import dev.vitrine.testkit.RedisServer;
import dev.vitrine.testkit.SqlServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;

/** A CMS in this JVM on real servers, and a client that calls it as the administrator. */
public final class TestCms implements AutoCloseable {
    public static final String TOKEN = UUID.randomUUID().toString();
    public static final String SECRET = UUID.randomUUID().toString();
    public static final String SHOP_URL = "https://shop.example";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static TestCms shared;

    private final ConfigurableApplicationContext context;

    public record Answer(int status, HttpHeaders headers, String text) {
        public JsonNode json() {
            return Json.MAPPER.readTree(text);
        }

        public Answer expect(int expected) {
            assertThat(status).as(text).isEqualTo(expected);
            return this;
        }

        public Answer ok() {
            assertThat(status).as(text).isBetween(200, 299);
            return this;
        }

        /** The detail of a problem with this status. */
        public String problem(int expected) {
            expect(expected);
            assertThat(headers.firstValue("Content-Type")).hasValue("application/problem+json");
            return json().get("detail").asString();
        }
    }

    private TestCms(ConfigurableApplicationContext context) {
        this.context = context;
    }

    /** This JVM's common CMS, on MariaDB, Redis and Kafka. Tests keep to names of their own in it. */
    public static synchronized TestCms shared() {
        if (shared == null) {
            Map<String, String> settings = settings(SqlServer.shared().newDatabase());
            settings.put("spring.data.redis.url", RedisServer.shared().url());
            settings.put("spring.kafka.bootstrap-servers", KafkaServer.shared().bootstrapServers());
            shared = start(settings);
        }
        return shared;
    }

    /** Settings to add to. As they are, Redis and Kafka are down. */
    public static Map<String, String> settings(SqlServer.Database database) {
        return new HashMap<>(Map.of(
                "server.port",
                "0",
                "vitrine.secret",
                SECRET,
                "vitrine.token",
                TOKEN,
                "vitrine.shop-url",
                SHOP_URL,
                "vitrine.control-url",
                Ports.url(Ports.free()),
                "spring.datasource.url",
                database.url(),
                "spring.datasource.username",
                database.user(),
                "spring.datasource.password",
                database.password(),
                "spring.data.redis.url",
                "redis://127.0.0.1:" + Ports.free(),
                "spring.kafka.bootstrap-servers",
                "127.0.0.1:" + Ports.free()));
    }

    /** An empty H2 database, in the mode that the single jar uses. */
    public static SqlServer.Database h2() {
        return new SqlServer.Database(
                "jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;DB_CLOSE_DELAY=-1", "sa", "");
    }

    public static TestCms start(Map<String, String> settings) {
        return start(settings, _ -> {});
    }

    public static TestCms start(Map<String, String> settings, Consumer<SpringApplicationBuilder> customiser) {
        SpringApplicationBuilder builder = CmsApplication.builder();
        customiser.accept(builder);
        return new TestCms(builder.run(settings.entrySet().stream()
                .map(setting -> "--" + setting.getKey() + "=" + setting.getValue())
                .toArray(String[]::new)));
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public <T> T bean(String name, Class<T> type) {
        return context.getBean(name, type);
    }

    public String url() {
        return "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port");
    }

    /** A request with the administrator's token. The path is sent as it is written. */
    public HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url() + path)).header("Authorization", "Bearer " + TOKEN);
    }

    public Answer get(String path) {
        return send(request(path));
    }

    public Answer delete(String path) {
        return send(request(path).DELETE());
    }

    public Answer send(String method, String path, String mediaType, String body) {
        return send(method, path, mediaType, body.getBytes(UTF_8));
    }

    public Answer send(String method, String path, String mediaType, byte[] body) {
        return send(request(path).header("Content-Type", mediaType).method(method, BodyPublishers.ofByteArray(body)));
    }

    public Answer send(HttpRequest.Builder request) {
        try {
            var response = HTTP.send(request.build(), BodyHandlers.ofString());
            return new Answer(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        context.close();
    }
}
