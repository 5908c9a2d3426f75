package dev.vitrine.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.local.Ports;
import dev.vitrine.model.Json;
import dev.vitrine.model.Secret;
import dev.vitrine.testkit.SqlServer;
import dev.vitrine.web.Peers;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.client.RestClient;
import tools.jackson.databind.JsonNode;

/** A copy of control in this JVM, and a client that calls it as the administrator. No CMS runs. */
final class TestControl implements AutoCloseable {
    static final String TOKEN = UUID.randomUUID().toString();
    private static final String SECRET = UUID.randomUUID().toString();
    private static final Peers PEERS = new Peers(new Secret(SECRET));
    private static final RestClient HTTP = RestClient.builder()
            .requestFactory(new JdkClientHttpRequestFactory())
            .build();
    private static final AtomicLong SKIPPED_MILLIS = new AtomicLong();

    /** The real time, plus what tests have skipped. */
    static final Clock CLOCK = new Clock() {
        @Override
        public Instant instant() {
            return Instant.now().plusMillis(SKIPPED_MILLIS.get());
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            throw new UnsupportedOperationException();
        }
    };

    private static List<TestControl> pair;

    private final ConfigurableApplicationContext context;

    record Answer(int status, String text) {
        JsonNode ok() {
            assertThat(status).as(text).isBetween(200, 299);
            return Json.MAPPER.readTree(text);
        }

        String message() {
            return ok().get("message").asString();
        }

        String problem(int expected) {
            assertThat(status).as(text).isEqualTo(expected);
            return Json.MAPPER.readTree(text).get("detail").asString();
        }
    }

    TestControl(SqlServer.Database database, String... settings) {
        Stream<String> usual = Stream.of(
                "server.port=0",
                "vitrine.secret=" + SECRET,
                "vitrine.token=" + TOKEN,
                "spring.datasource.url=" + database.url(),
                "spring.datasource.username=" + database.user(),
                "spring.datasource.password=" + database.password());
        context = ControlApplication.builder()
                .initializers(starting -> starting.getBeanFactory().registerSingleton("clock", CLOCK))
                .run(Stream.concat(usual, Stream.of(settings)).map("--"::concat).toArray(String[]::new));
    }

    /** This JVM's two common copies, on one database in MariaDB. Tests keep to names of their own in it. */
    static synchronized List<TestControl> pair() {
        if (pair == null) {
            SqlServer.Database database = SqlServer.shared().newDatabase();
            pair = List.of(new TestControl(database), new TestControl(database));
        }
        return pair;
    }

    static SqlServer.Database h2() {
        return new SqlServer.Database(
                "jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;DB_CLOSE_DELAY=-1", "sa", "");
    }

    static void skip(Duration time) {
        SKIPPED_MILLIS.addAndGet(time.toMillis());
    }

    JdbcTemplate sql() {
        return context.getBean(JdbcTemplate.class);
    }

    <T> T internal(Class<T> contract) {
        return PEERS.client(contract, url(), Duration.ofSeconds(10));
    }

    JsonNode get(String path) {
        return call("GET", path, null).ok();
    }

    /** The JSON may have single quotes for double ones. */
    Answer put(String path, String json) {
        return call("PUT", path, json.replace('\'', '"'));
    }

    Answer delete(String path) {
        return call("DELETE", path, null);
    }

    Answer call(String method, String path, String json) {
        return call(TOKEN, method, path, json);
    }

    Answer call(String token, String method, String path, String json) {
        RestClient.RequestBodySpec request = HTTP.method(HttpMethod.valueOf(method))
                .uri(URI.create(url() + path.replace("{", "%7B").replace("}", "%7D")))
                .header("Authorization", "Bearer " + token);
        if (json != null) request.contentType(MediaType.APPLICATION_JSON).body(json);
        return request.exchange(
                (_, response) -> new Answer(response.getStatusCode().value(), response.bodyTo(String.class)));
    }

    /** Every change to the rules about a URL, oldest first, as "action by whom: reason". */
    List<String> story(String url) {
        return get("/api/rules/history?url=" + url)
                .valueStream()
                .map(revision -> "%s by %s: %s"
                        .formatted(
                                revision.at("/changes/0/action").asString(),
                                revision.get("madeBy").asString(),
                                revision.at("/changes/0/reason").asString("")))
                .toList()
                .reversed();
    }

    private String url() {
        return Ports.url(context.getEnvironment().getRequiredProperty("local.server.port", Integer.class));
    }

    @Override
    public void close() {
        context.close();
    }
}
