package dev.vitrine.testkit;

import dev.vitrine.local.Ports;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A real server on a free loopback port, with its data in a temporary folder. It is closed at exit at the latest. */
public abstract class Server implements AutoCloseable {
    /** One run of the server. */
    interface Running {
        void stop();
    }

    final Path folder = Folders.temporary();
    private final int port = Ports.free();
    private @Nullable Running running;

    Server() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** Starts the server on {@link #port()} and its earlier data, and returns when it answers. */
    abstract Running launch();

    public final int port() {
        return port;
    }

    /** Stops the server and keeps its data. */
    public final synchronized void stop() {
        if (running != null) {
            running.stop();
            running = null;
        }
    }

    /** Starts the server again on the same port and data, stopping it first if it runs. */
    public final synchronized void restart() {
        stop();
        running = launch();
    }

    /** Stops the server and deletes its data. */
    @Override
    public final synchronized void close() {
        stop();
        Folders.delete(folder);
    }
}
