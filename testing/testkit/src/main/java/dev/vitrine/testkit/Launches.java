package dev.vitrine.testkit;

import dev.vitrine.local.Readiness;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Starts processes that log to a file, waits for them, and stops them. */
final class Launches {
    /** JVM options that trade peak speed for a quick start. */
    static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final Duration TIME_TO_START = Duration.ofMinutes(4);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(20);
    private static final int LOG_LINES_SHOWN = 25;

    private Launches() {}

    static Process start(List<String> command, Map<String, String> environment, Path log) {
        var builder = new ProcessBuilder(command)
                .redirectInput(Path.of("/dev/null").toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile()));
        builder.environment().putAll(environment);
        try {
            return builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a command to its end. */
    static void run(List<String> command, Path log) {
        if (start(command, Map.of(), log).onExit().join().exitValue() != 0) {
            throw new IllegalStateException(command.getFirst() + " failed." + endOf(log));
        }
    }

    static Server.Running serve(String name, List<String> command, Path log, BooleanSupplier ready) {
        var process = start(command, Map.of(), log);
        Server.Running running = () -> stop(process.toHandle(), process::isAlive);
        try {
            awaitReady(name, process::isAlive, ready, log);
        } catch (RuntimeException e) {
            running.stop();
            throw e;
        }
        return running;
    }

    static void awaitReady(String name, BooleanSupplier alive, BooleanSupplier ready, Path log) {
        if (!Readiness.within(TIME_TO_START, () -> !alive.getAsBoolean() || ready.getAsBoolean())) {
            throw new IllegalStateException(
                    name + " was not ready within " + TIME_TO_START.toSeconds() + " s." + endOf(log));
        }
        if (!alive.getAsBoolean()) throw new IllegalStateException(name + " stopped while starting." + endOf(log));
    }

    /** Asks the process to end, and kills it if it does not. */
    static void stop(ProcessHandle process, BooleanSupplier alive) {
        process.destroy();
        if (!Readiness.within(TIME_TO_STOP, () -> !alive.getAsBoolean())) kill(process, alive);
    }

    static void kill(ProcessHandle process, BooleanSupplier alive) {
        process.destroyForcibly();
        if (!Readiness.within(TIME_TO_STOP, () -> !alive.getAsBoolean())) {
            throw new IllegalStateException("Process " + process.pid() + " outlived a kill.");
        }
    }

    private static String endOf(Path log) {
        try {
            var lines = new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            return lines.stream()
                    .skip(Math.max(0, lines.size() - LOG_LINES_SHOWN))
                    .collect(Collectors.joining("\n  ", " The end of " + log + ":\n  ", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
