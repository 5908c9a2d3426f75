package dev.vitrine.testkit;

import dev.vitrine.local.DataFolder;
import dev.vitrine.local.Ports;
import dev.vitrine.local.Readiness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * One process of a cluster. It outlives whoever started it, so all that is known of it is in its pid file. Systems
 * reuse pids: a process counts as this member only while its command line holds {@code mark}, which names the folder.
 */
record Member(
        DataFolder folder,
        String name,
        List<Integer> ports,
        String mark,
        Supplier<List<String>> command,
        Map<String, String> environment,
        BooleanSupplier ready) {

    /** A killed process lets go of its ports a moment after it has ceased to be. */
    private static final Duration TIME_TO_FREE_A_PORT = Duration.ofSeconds(1);

    static Path log(DataFolder folder, String name) {
        return folder.path().resolve(name + ".log");
    }

    Optional<ProcessHandle> process() {
        try {
            return ProcessHandle.of(Long.parseLong(
                            Files.readString(folder.path().resolve(pidFile())).strip()))
                    .filter(this::isMine);
        } catch (IOException | NumberFormatException _) {
            return Optional.empty();
        }
    }

    void requireFreePorts() {
        for (int port : ports) {
            if (!Readiness.within(TIME_TO_FREE_A_PORT, () -> Ports.isFree(port))) Ports.requireFree(port, name);
        }
    }

    Process launch() {
        var line = new ArrayList<String>();
        // In a session of its own, it does not end with the terminal that started it.
        Programs.find("setsid").ifPresent(setsid -> line.add(setsid.toString()));
        line.addAll(command.get());
        var process = Launches.start(line, environment, log(folder, name));
        folder.write(pidFile(), process.pid() + "\n");
        // A process shows no command line for a moment while it changes programs.
        Readiness.within(Duration.ofSeconds(5), () -> !process.isAlive() || isMine(process.toHandle()));
        return process;
    }

    void awaitReady(Process process) {
        Launches.awaitReady(name, process::isAlive, ready, log(folder, name));
    }

    void stop() {
        process().ifPresent(process -> Launches.stop(process, () -> isMine(process)));
        folder.delete(pidFile());
    }

    void kill() {
        process().ifPresent(process -> Launches.kill(process, () -> isMine(process)));
        folder.delete(pidFile());
    }

    private boolean isMine(ProcessHandle process) {
        return process.info()
                .commandLine()
                .filter(line -> line.contains(" " + mark + " "))
                .isPresent();
    }

    private String pidFile() {
        return name + ".pid";
    }
}
