package dev.vitrine.testkit;

import dev.vitrine.local.Broker;
import dev.vitrine.local.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;

/** A cluster's Kafka. Its arguments are its folder and the cluster's first port. */
final class KafkaProcess {
    private KafkaProcess() {}

    static void main(String[] arguments) {
        var ports = new Ports(Integer.parseInt(arguments[1]));
        var broker = Broker.start(Path.of(arguments[0]), ports.kafka(), ports.kafkaController());
        Runtime.getRuntime().addShutdownHook(new Thread(broker::close));
        System.out.println("Kafka is ready at " + broker.bootstrapServers());
    }

    static String address(Ports ports) {
        return "127.0.0.1:" + ports.kafka();
    }

    /** Opening its port is the last thing that a broker does as it starts. */
    static boolean answers(Ports ports) {
        try (var _ = new Socket(InetAddress.getLoopbackAddress(), ports.kafka())) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }
}
