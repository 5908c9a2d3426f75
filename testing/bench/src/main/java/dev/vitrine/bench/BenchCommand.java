package dev.vitrine.bench;

import dev.vitrine.bench.cases.Benchmarks;
import dev.vitrine.bench.load.Hardware;
import dev.vitrine.bench.load.Size;
import dev.vitrine.bench.report.Table;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.local.Ports;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bin/bench}. The table goes to standard output, and progress to standard error. */
@Command(name = "bin/bench", description = "Runs the benchmarks and prints a table.")
final class BenchCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "NAME",
            description = "Any of ${COMPLETION-CANDIDATES}; by default all.",
            completionCandidates = Benchmarks.Names.class)
    List<String> names = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "Repeats the workload of an earlier run.")
    long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(names = "--quick", description = "Few products and short loads: shows that all works, not how fast.")
    boolean quick;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The first of the cluster's 40 ports; by default free ones.")
    @Nullable
    Integer port;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new BenchCommand())
                .setExecutionExceptionHandler((failure, command, _) -> {
                    command.getErr().println(Objects.requireNonNullElse(failure.getMessage(), failure));
                    return 1;
                })
                .execute(arguments));
    }

    @Override
    public Integer call() {
        var chosen = Benchmarks.named(names);
        var ports = port == null ? Ports.freeBlock() : new Ports(port);
        var size = quick ? Size.QUICK : Size.FULL;
        var table = new Table();
        var failed = new ArrayList<String>();
        System.err.println("Seed " + seed);
        try (var workspace = new Workspace();
                var rig = new Rig(workspace.folder(), ports, size, seed)) {
            for (var entry : chosen.entrySet()) {
                System.err.println("Running " + entry.getKey());
                try {
                    table.add(entry.getKey(), entry.getValue().run(rig));
                } catch (IOException | RuntimeException e) {
                    if (workspace.isAbandoned()) return 1;
                    System.err.println(entry.getKey() + " failed: " + e);
                    failed.add(entry.getKey());
                    if (rig.isBroken()) break;
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%n%s%nA ratio above 1 is in Vitrine's favour. Seed %d, %,d products%s.%n%s%n",
                table,
                seed,
                size.products(),
                quick ? "; a quick run, whose figures mean little" : "",
                Hardware.describe());
        if (failed.isEmpty()) return 0;
        System.err.println("Failed: " + String.join(", ", failed) + ". The logs are in " + Workspace.logs() + ".");
        return 1;
    }
}
