package dev.vitrine.testkit;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.testcontainers.containers.GenericContainer;

/** A MariaDB or MySQL server: the installed one, else a container. */
public final class SqlServer extends Server {
    /** What Connector/J needs to reach one database. */
    public record Database(String url, String user, String password) {}

    private static @Nullable SqlServer shared;

    private final String password = UUID.randomUUID().toString();
    private final AtomicInteger databases = new AtomicInteger();
    private final @Nullable GenericContainer<?> container =
            Programs.find(LocalSql.PROGRAMS).isEmpty() && Containers.available()
                    ? Containers.of(
                            "mariadb:lts",
                            3306,
                            port(),
                            Map.of("MARIADB_ROOT_PASSWORD", password, "MARIADB_DATABASE", LocalSql.DATABASE),
                            List.of("--character-set-server=utf8mb4"))
                    : null;

    private final List<String> options;

    private SqlServer(List<String> options) {
        this.options = options;
    }

    public static SqlServer start() {
        return start(List.of());
    }

    /** One that a tool such as Debezium can follow. It must be the installed server. */
    public static SqlServer startWithBinlog() {
        return start(List.of("--log-bin=binlog", "--binlog-format=ROW", "--server-id=1"));
    }

    private static SqlServer start(List<String> options) {
        var server = new SqlServer(options);
        server.restart();
        return server;
    }

    /** This JVM's common server. A test that stops a server starts one of its own. */
    public static synchronized SqlServer shared() {
        if (shared == null) shared = start();
        return shared;
    }

    /** Creates an empty database. */
    public Database newDatabase() {
        var name = "test_" + databases.incrementAndGet();
        try (var connection = DriverManager.getConnection(LocalSql.url(port(), ""), LocalSql.USER, password);
                var statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot create the database " + name, e);
        }
        return new Database(LocalSql.url(port(), name), LocalSql.USER, password);
    }

    @Override
    Running launch() {
        if (container != null) return Containers.serve(container, this::answers);
        var log = folder.resolve("log");
        var command = new ArrayList<>(LocalSql.command(folder, port(), password, log));
        command.addAll(options);
        return Launches.serve("The SQL server", command, log, this::answers);
    }

    private boolean answers() {
        return LocalSql.answers(port(), password);
    }
}
