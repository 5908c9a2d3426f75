package dev.vitrine.local;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;

/** One KRaft node that is both controller and broker, on loopback, sized for one machine. */
public final class Broker implements AutoCloseable {
    private static final int NODE_ID = 1;

    /** The node is a cluster of its own, so its id only has to be the same at every start. */
    private static final String CLUSTER_ID = "dml0cmluZS1icm9rZXItMQ";

    private static final Map<String, String> SETTINGS = Map.ofEntries(
            Map.entry("process.roles", "broker,controller"),
            Map.entry("node.id", String.valueOf(NODE_ID)),
            Map.entry("controller.listener.names", "CONTROLLER"),
            Map.entry("auto.create.topics.enable", "false"),
            Map.entry("offsets.topic.num.partitions", "1"),
            Map.entry("offsets.topic.replication.factor", "1"),
            Map.entry("transaction.state.log.num.partitions", "1"),
            Map.entry("transaction.state.log.replication.factor", "1"),
            Map.entry("transaction.state.log.min.isr", "1"),
            Map.entry("group.initial.rebalance.delay.ms", "0"),
            Map.entry("group.min.session.timeout.ms", "1000"),
            Map.entry("group.coordinator.threads", "1"),
            Map.entry("num.network.threads", "1"),
            Map.entry("num.io.threads", "2"),
            Map.entry("background.threads", "2"),
            Map.entry("log.cleaner.dedupe.buffer.size", "2097152"),
            // After a kill, the node cannot register again until its old session has run out.
            Map.entry("broker.session.timeout.ms", "2000"),
            Map.entry("broker.heartbeat.interval.ms", "500"),
            // There is no other node to hand partitions to.
            Map.entry("controlled.shutdown.enable", "false"));

    private final KafkaRaftServer server;
    private final int port;

    private Broker(KafkaRaftServer server, int port) {
        this.server = server;
        this.port = port;
    }

    /** Starts a broker on the data in {@code folder}, which may be new, and returns once it takes requests. */
    public static Broker start(Path folder, int port, int controllerPort) {
        var logs = folder.toAbsolutePath().toString();
        format(logs);
        var settings = new Properties();
        settings.putAll(SETTINGS);
        settings.put("log.dirs", logs);
        settings.put("listeners", "PLAINTEXT://" + address(port) + ",CONTROLLER://" + address(controllerPort));
        settings.put("controller.quorum.voters", NODE_ID + "@" + address(controllerPort));
        var server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        try {
            server.startup();
        } catch (RuntimeException e) {
            server.shutdown();
            throw e;
        }
        return new Broker(server, port);
    }

    public String bootstrapServers() {
        return address(port);
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }

    private static void format(String logs) {
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
                    .setNodeId(NODE_ID)
                    .setClusterId(CLUSTER_ID)
                    .setControllerListenerName("CONTROLLER")
                    .setDirectories(List.of(logs))
                    .setMetadataLogDirectory(logs)
                    .setIgnoreFormatted(true)
                    .run();
        } catch (Exception e) {
            throw new IllegalStateException("Cannot prepare Kafka's folder " + logs + ": " + e.getMessage(), e);
        }
    }

    private static String address(int port) {
        return "127.0.0.1:" + port;
    }
}
