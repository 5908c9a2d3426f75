package dev.vitrine.testkit;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;

class ServersTest {
    @Test
    void redisKeepsItsPortAndDataAcrossARestart() throws IOException {
        try (var redis = RedisServer.start()) {
            assertThat(ask(redis, "INCR visits")).isEqualTo(":1");
            redis.stop();
            assertThatThrownBy(() -> ask(redis, "PING")).isInstanceOf(ConnectException.class);
            redis.restart();
            assertThat(ask(redis, "INCR visits")).isEqualTo(":2");
        }
    }

    @Test
    void sqlKeepsItsDataAcrossARestartAndWantsThePassword() throws SQLException {
        try (var sql = SqlServer.start()) {
            var database = sql.newDatabase();
            try (var connection = connect(database)) {
                connection.createStatement().execute("CREATE TABLE kept AS SELECT 7 AS n");
            }
            sql.restart();
            try (var connection = connect(database);
                    var rows = connection.createStatement().executeQuery("SELECT n FROM kept")) {
                assertThat(rows.next()).isTrue();
                assertThat(rows.getInt(1)).isEqualTo(7);
            }
            assertThatThrownBy(() -> connect(new SqlServer.Database(database.url(), database.user(), "")))
                    .hasMessageContaining("Access denied");
        }
    }

    @Test
    void kafkaKeepsItsTopicsAcrossARestart() throws Exception {
        try (var kafka = KafkaServer.start();
                var admin = Admin.create(Map.of("bootstrap.servers", kafka.bootstrapServers()))) {
            admin.createTopics(List.of(new NewTopic("kept", 1, (short) 1)))
                    .all()
                    .get();
            kafka.restart();
            assertThat(admin.listTopics().names().get()).containsExactly("kept");
        }
    }

    private static Connection connect(SqlServer.Database database) throws SQLException {
        return DriverManager.getConnection(database.url(), database.user(), database.password());
    }

    private static String ask(RedisServer redis, String command) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), redis.port())) {
            socket.getOutputStream().write((command + "\r\n").getBytes(US_ASCII));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine();
        }
    }
}
