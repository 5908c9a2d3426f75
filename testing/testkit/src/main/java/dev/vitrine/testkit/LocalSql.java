package dev.vitrine.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** How the installed MariaDB or MySQL is run. Its one account is {@link #USER}, and {@link #DATABASE} exists. */
final class LocalSql {
    static final String[] PROGRAMS = {"mariadbd", "mysqld"};
    static final String USER = "root";
    static final String DATABASE = "vitrine";

    private LocalSql() {}

    /** Prepares {@code folder}, which only its owner may enter, and gives the command that serves it. */
    static List<String> command(Path folder, int port, String password, Path log) {
        var server = Programs.require(PROGRAMS);
        var data = folder.resolve("data");
        var init = folder.resolve("init.sql");
        try {
            if (Files.notExists(data)) install(server, data, log);
            Files.writeString(init, """
                    DELETE FROM mysql.user WHERE user = '' OR user = '%1$s';
                    FLUSH PRIVILEGES;
                    CREATE USER '%1$s'@'127.0.0.1' IDENTIFIED BY '%2$s';
                    GRANT ALL ON *.* TO '%1$s'@'127.0.0.1';
                    CREATE DATABASE IF NOT EXISTS %3$s;
                    """.formatted(USER, password, DATABASE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return withData(
                server,
                data,
                "--bind-address=127.0.0.1",
                "--port=" + port,
                // Relative to the data: a socket's whole path may have about 100 characters.
                "--socket=sql.sock",
                "--pid-file=sql.pid",
                "--init-file=" + init,
                "--skip-name-resolve",
                "--character-set-server=utf8mb4",
                "--loose-mysqlx=OFF");
    }

    static String url(int port, String database) {
        return "jdbc:mysql://127.0.0.1:" + port + "/" + database;
    }

    static boolean answers(int port, String password) {
        try (var connection =
                DriverManager.getConnection(url(port, DATABASE) + "?socketTimeout=5000", USER, password)) {
            return connection.isValid(5);
        } catch (SQLException _) {
            return false;
        }
    }

    /** Installs beside the data folder and then renames, so that an interrupted first start is simply done again. */
    private static void install(Path server, Path data, Path log) throws IOException {
        var fresh = data.resolveSibling("installing");
        Folders.delete(fresh);
        Launches.run(
                server.endsWith("mariadbd")
                        ? withData(
                                Programs.require("mariadb-install-db"), fresh, "--skip-test-db", "--skip-name-resolve")
                        : withData(server, fresh, "--initialize-insecure"),
                log);
        Files.move(fresh, data);
    }

    private static List<String> withData(Path program, Path data, String... options) {
        var command = new ArrayList<>(List.of(program.toString(), "--no-defaults", "--datadir=" + data));
        if (System.getProperty("user.name").equals("root")) command.add("--user=root");
        command.addAll(List.of(options));
        return command;
    }
}
