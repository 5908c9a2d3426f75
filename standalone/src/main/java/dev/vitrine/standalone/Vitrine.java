package dev.vitrine.standalone;

import dev.vitrine.cli.CommandFailure;
import dev.vitrine.cli.Commands;
import dev.vitrine.local.DataFolder;
import dev.vitrine.local.FirstSignIn;
import dev.vitrine.local.Ports;
import dev.vitrine.local.Wiring;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code vitrine.jar}. Without a command it runs every service in the foreground. */
@Command(
        name = "vitrine",
        description = "Runs the shop, the CMS and the workers in one process, until it is stopped.",
        showDefaultValues = true,
        sortOptions = false)
public final class Vitrine implements Callable<Void> {
    @Option(names = "--dir", paramLabel = "DIR", description = "Where data and the log are kept.")
    Path path = Path.of("data");

    @Option(names = "--port", paramLabel = "N", description = "The shop's port, and the first of 40. The CMS has N+1.")
    int port = 8080;

    @Option(names = "--empty", description = "Do not load the demo shop into a new DIR.")
    boolean empty;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.",
            scope = ScopeType.INHERIT)
    boolean help;

    public static void main(String[] arguments) {
        System.exit(Commands.below(new Vitrine(), System.getenv()).execute(arguments));
    }

    @Override
    public Void call() throws InterruptedException {
        try {
            start();
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new CommandFailure(String.valueOf(e.getMessage()));
        }
        // Until a signal ends the JVM, whose shutdown hook stops everything.
        new CountDownLatch(1).await();
        return null;
    }

    private void start() throws InterruptedException {
        var ports = new Ports(port);
        var folder = new DataFolder(path);
        var wiring = new Wiring(folder, ports);
        var running = new Running();
        running.add(folder.lock());
        folder.deleteEnv();
        var servers = Servers.configured();
        var services = new Services(wiring, servers, running);
        services.requireFreePorts();
        var demo = new Demo(wiring);
        // A database of the user's may have pages already, which the demo's would replace.
        demo.decide(!empty && servers.embeddedSql());

        var log = Log.open(folder);
        Runtime.getRuntime().addShutdownHook(new Thread(running::close, "shutdown"));
        System.out.println("Starting Vitrine.");
        try {
            services.start();
            if (demo.isDue()) {
                System.out.println("Loading the demo shop.");
                demo.load();
            }
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Vitrine.class).error("Vitrine could not start", e);
            throw new CommandFailure("Vitrine could not start: %s%nThere is more in %s"
                    .formatted(NestedExceptionUtils.getMostSpecificCause(e).getMessage(), log));
        }
        running.<AutoCloseable>add(folder::deleteEnv);
        String signIn = FirstSignIn.advice(Ports.url(ports.cms()), wiring.token());
        folder.writeEnv(wiring.env());
        System.out.printf(
                """

                  Shop     %s
                  Console  %s
                  Control  %s
                  Token    in %s
                  Log      %s

                %s

                Ready. Press Ctrl+C to stop.
                """,
                Ports.url(ports.shop(1)),
                Ports.url(ports.cms()),
                Ports.url(ports.control()),
                path.resolve("env"),
                path.resolve(log.getFileName()),
                signIn);
    }
}
