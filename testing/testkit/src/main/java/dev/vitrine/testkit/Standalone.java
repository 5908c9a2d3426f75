package dev.vitrine.testkit;

import dev.vitrine.local.DataFolder;
import dev.vitrine.local.Ports;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** {@code vitrine.jar} as a process, on free ports and a temporary folder. It is closed at exit at the latest. */
public final class Standalone implements AutoCloseable {
    private final Path home = Folders.temporary();
    private final DataFolder folder = new DataFolder(home.resolve("data"));
    private final Ports ports = Ports.freeBlock();
    private final Map<String, String> environment;
    private @Nullable Process process;

    /** Nothing runs until {@link #start}. */
    public Standalone(Map<String, String> environment) {
        this.environment = environment;
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** The command that runs the jar with these arguments. */
    public static List<String> command(String... arguments) {
        var command = new ArrayList<>(List.of(Project.java()));
        command.addAll(Launches.QUICK_START);
        command.addAll(
                List.of("-jar", Project.built("standalone/target/vitrine.jar").toString()));
        command.addAll(List.of(arguments));
        return command;
    }

    /** Starts it on its earlier data, if any, and returns when it is ready. */
    public Standalone start(String... options) {
        return startUntil(() -> Files.exists(folder().resolve("env")), options);
    }

    /** Starts it, and returns as soon as the condition holds. */
    public Standalone startUntil(BooleanSupplier condition, String... options) {
        folder.deleteEnv();
        var command = command("--dir", folder().toString(), "--port", String.valueOf(ports.first()));
        command.addAll(List.of(options));
        var started = Launches.start(command, environment, output());
        process = started;
        Launches.awaitReady("vitrine.jar", started::isAlive, condition, output());
        return this;
    }

    public Path folder() {
        return folder.path();
    }

    public Ports ports() {
        return ports;
    }

    /** The file that takes what it prints. */
    public Path output() {
        return home.resolve("output");
    }

    public Map<String, String> env() {
        return folder.readEnv();
    }

    public String env(String name) {
        return Objects.requireNonNull(env().get(name), () -> "The env file has no " + name + ".");
    }

    /** Stops it as Ctrl+C would. */
    public void stop() {
        if (process != null) Launches.stop(process.toHandle(), process::isAlive);
    }

    /** Ends it at once, as a crash would. */
    public void kill() {
        if (process != null) Launches.kill(process.toHandle(), process::isAlive);
    }

    @Override
    public void close() {
        kill();
        Folders.delete(home);
    }
}
