package dev.vitrine.testkit;

import dev.vitrine.local.Broker;
import dev.vitrine.local.Ports;
import org.jspecify.annotations.Nullable;

/** A Kafka broker in this JVM. It creates no topic by itself. */
public final class KafkaServer extends Server {
    private static @Nullable KafkaServer shared;

    private KafkaServer() {}

    public static KafkaServer start() {
        var server = new KafkaServer();
        server.restart();
        return server;
    }

    /** This JVM's common server. A test that stops a server starts one of its own. */
    public static synchronized KafkaServer shared() {
        if (shared == null) shared = start();
        return shared;
    }

    public String bootstrapServers() {
        return "127.0.0.1:" + port();
    }

    @Override
    Running launch() {
        return Broker.start(folder, port(), Ports.free())::close;
    }
}
