package dev.vitrine.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** The block of forty ports that one Vitrine takes on a machine. The first is the shop's. */
public record Ports(int first) {
    public static final int MAX_RENDER_NODES = 16;
    private static final int SIZE = 40;
    private static final int LAST_PORT = 65_535;

    public Ports {
        if (first < 1 || first > LAST_PORT - SIZE + 1) {
            throw new IllegalArgumentException("The port must be from 1 to %d, as the next %d are used too, not %d."
                    .formatted(LAST_PORT - SIZE + 1, SIZE - 1, first));
        }
    }

    /** One port that the system finds unused now. */
    public static int free() {
        try (var socket = listen(0)) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A block that is unused now, below the range from which systems number outgoing connections. */
    public static Ports freeBlock() {
        return ThreadLocalRandom.current()
                .ints(100, 10_000, 20_000)
                .filter(first -> IntStream.range(first, first + SIZE).allMatch(Ports::isFree))
                .mapToObj(Ports::new)
                .findFirst()
                .orElseThrow();
    }

    public static boolean isFree(int port) {
        try (var _ = listen(port)) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Fails with a message for a person unless {@code user} can listen on the port. */
    public static void requireFree(int port, String user) {
        try {
            listen(port).close();
        } catch (IOException e) {
            throw new IllegalStateException(
                    "Cannot use port %d for %s: %s. Stop what is using it, or choose other ports with --port."
                            .formatted(port, user, e.getMessage()),
                    e);
        }
    }

    public static String url(int port) {
        return "http://127.0.0.1:" + port;
    }

    /** Where a render node answers shoppers. Nodes count from 1. */
    public int shop(int node) {
        return node == 1 ? first : render(node) - 1;
    }

    public int cms() {
        return first + 1;
    }

    public int control() {
        return first + 2;
    }

    public int heterogeneous() {
        return first + 3;
    }

    public int aggregate() {
        return first + 4;
    }

    public int redis() {
        return first + 5;
    }

    public int sql() {
        return first + 6;
    }

    public int kafka() {
        return first + 7;
    }

    public int kafkaController() {
        return first + 8;
    }

    /** A render node's internal port. */
    public int render(int node) {
        return first + 7 + 2 * node;
    }

    private static ServerSocket listen(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    }
}
