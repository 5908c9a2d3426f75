package dev.vitrine.testkit;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How the installed Redis is run. */
final class LocalRedis {
    static final String[] PROGRAMS = {"redis-server", "valkey-server"};

    /** An evicted key would look like a product that does not exist. */
    static final List<String> OPTIONS =
            List.of("--maxmemory-policy", "noeviction", "--appendonly", "yes", "--save", "");

    private LocalRedis() {}

    static List<String> command(Path folder, int port) {
        var command = new ArrayList<>(List.of(Programs.require(PROGRAMS).toString()));
        command.addAll(List.of("--bind", "127.0.0.1", "--port", String.valueOf(port), "--dir", folder.toString()));
        // A cluster knows its processes by their command lines, which Redis would overwrite.
        command.addAll(List.of("--set-proc-title", "no"));
        command.addAll(OPTIONS);
        return command;
    }

    static String url(int port) {
        return "redis://127.0.0.1:" + port;
    }

    /** Redis accepts connections while it loads its data, but does not answer PONG until it is done. */
    static boolean answers(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(1000);
            socket.getOutputStream().write("PING\r\n".getBytes(US_ASCII));
            return socket.getInputStream().read() == '+';
        } catch (IOException _) {
            return false;
        }
    }
}
