package dev.vitrine.bench.load;

import dev.vitrine.testkit.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a server's process uses, together with its workers. */
public final class Usage {
    private Usage() {}

    /** User and system time, of all threads. */
    public static double processorMicros(long pid) {
        return family(pid)
                .mapToDouble(process ->
                        process.info().totalCpuDuration().orElseThrow().toNanos() / 1e3)
                .sum();
    }

    public static double residentMegabytes(long pid) {
        return family(pid).mapToDouble(Usage::residentKilobytes).sum() / 1024;
    }

    /** A histogram of the heap begins with a full collection, and reads the same under every collector. */
    public static double liveHeapMegabytes(long pid) {
        var jcmd = Path.of(Project.java()).resolveSibling("jcmd").toString();
        var histogram = Tools.run(List.of(jcmd, String.valueOf(pid), "GC.class_histogram"));
        return Double.parseDouble(Tools.find("^Total +\\d+ +(\\d+)", histogram)) / (1 << 20);
    }

    private static double residentKilobytes(ProcessHandle process) {
        try {
            return Double.parseDouble(
                    Tools.find("^VmRSS:\\s+(\\d+)", Files.readString(Path.of("/proc/" + process.pid() + "/status"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<ProcessHandle> family(long pid) {
        var process =
                ProcessHandle.of(pid).orElseThrow(() -> new IllegalStateException("The server " + pid + " has ended."));
        return Stream.concat(Stream.of(process), process.descendants());
    }
}
