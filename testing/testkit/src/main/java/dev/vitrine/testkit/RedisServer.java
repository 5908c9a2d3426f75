package dev.vitrine.testkit;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.testcontainers.containers.GenericContainer;

/** A Redis server: the installed one, else a container. */
public final class RedisServer extends Server {
    private static @Nullable RedisServer shared;

    private final @Nullable GenericContainer<?> container =
            Programs.find(LocalRedis.PROGRAMS).isEmpty() && Containers.available()
                    ? Containers.of("redis:8", 6379, port(), Map.of(), LocalRedis.OPTIONS)
                    : null;

    private RedisServer() {}

    public static RedisServer start() {
        var server = new RedisServer();
        server.restart();
        return server;
    }

    /** This JVM's common server. A test that stops a server starts one of its own. */
    public static synchronized RedisServer shared() {
        if (shared == null) shared = start();
        return shared;
    }

    public String url() {
        return LocalRedis.url(port());
    }

    @Override
    Running launch() {
        return container != null
                ? Containers.serve(container, this::answers)
                : Launches.serve("Redis", LocalRedis.command(folder, port()), folder.resolve("log"), this::answers);
    }

    private boolean answers() {
        return LocalRedis.answers(port());
    }
}
