package dev.vitrine.testkit;

import dev.vitrine.local.FirstSignIn;
import dev.vitrine.local.Ports;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code bin/cluster}. */
@Command(
        name = "bin/cluster",
        description = "Runs Redis, SQL, Kafka and each service as processes of their own.",
        showDefaultValues = true,
        scope = ScopeType.INHERIT)
final class ClusterCommand {
    /** A shell that has read an env file holds these, and they must not point a new cluster at an old one. */
    private static final Set<String> OUTPUTS = Set.of(
            "VITRINE_SHOP_URL",
            "VITRINE_SHOP_URLS",
            "VITRINE_CMS_URL",
            "VITRINE_CONTROL_URL",
            "VITRINE_TOKEN",
            "VITRINE_REDIS_PORT");

    @Option(names = "--dir", paramLabel = "DIR", description = "Data, logs and pid files.", scope = ScopeType.INHERIT)
    Path folder = Path.of("cluster");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.",
            scope = ScopeType.INHERIT)
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ClusterCommand())
                .setExecutionExceptionHandler((failure, command, _) -> {
                    command.getErr().println(failure.getMessage());
                    return 1;
                })
                .execute(arguments));
    }

    @Command(description = "Starts everything, and returns when all is ready.")
    void up(
            @Option(names = "--port", paramLabel = "N", defaultValue = "8080", description = "The first of 40 ports.")
                    int port,
            @Option(names = "--render-nodes", paramLabel = "K", defaultValue = "1", description = "How many to run.")
                    int renderNodes,
            @Option(names = "--render-cpus", paramLabel = "LIST", description = "Their processors, for taskset.")
                    @Nullable
                    String renderCpus)
            throws InterruptedException {
        var cluster =
                Cluster.up(folder, new ClusterOptions(new Ports(port), renderNodes, renderCpus, false, settings()));
        System.out.printf(
                """
                The cluster is up, with no content.

                  Shop     %s
                  Console  %s
                  Token    in %s
                  Logs     %s

                %s
                """,
                String.join("  ", cluster.shopUrls()),
                cluster.env("VITRINE_CMS_URL"),
                cluster.folder().resolve("env"),
                cluster.folder().resolve("*.log"),
                FirstSignIn.advice(cluster.env("VITRINE_CMS_URL"), cluster.env("VITRINE_TOKEN")));
    }

    @Command(description = "Starts one stopped process again with its data.")
    void start(@Parameters(paramLabel = "NAME", description = "As in DIR/NAME.pid.") String name) {
        var cluster = Cluster.at(folder);
        cluster.start(name);
        System.out.println(name + " is running as process " + cluster.pid(name) + ".");
    }

    @Command(description = "Stops everything, and keeps the data.")
    void down() {
        Cluster.at(folder).down();
        System.out.println("The cluster is down.");
    }

    private static Map<String, String> settings() {
        var settings = new HashMap<>(System.getenv());
        settings.keySet().removeIf(name -> !name.startsWith("VITRINE_") || OUTPUTS.contains(name));
        return settings;
    }
}
