package dev.vitrine.bench.load;

import dev.vitrine.model.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Loads a server with wrk for a set time. */
final class Wrk {
    private static final int CONNECTIONS = 64;

    /** As {@code traffic.lua} prints it. An error is a status of 400 or more. */
    record Summary(long answers, long errors, long wrong, long broken, long bytes, long micros, long p99Micros) {}

    private final Path script;

    Wrk(Path folder) {
        script = Tools.write(folder.resolve("traffic.lua"), Tools.resource(Wrk.class, "traffic.lua", Map.of()));
    }

    Load load(Server server, Traffic traffic, Duration length, int seed) {
        var command = new ArrayList<>(List.of(
                "wrk",
                "--threads",
                "1",
                "--connections",
                String.valueOf(CONNECTIONS),
                "--duration",
                length.toSeconds() + "s",
                "--timeout",
                "10s",
                "--script",
                script.toString()));
        traffic.headers().forEach((name, value) -> command.addAll(List.of("--header", name + ": " + value)));
        command.addAll(List.of(
                server.url(),
                "--",
                traffic.url(),
                String.valueOf(traffic.pages()),
                String.valueOf(traffic.visitors() ? Traffic.VISITORS : 0),
                String.valueOf(seed),
                String.valueOf(traffic.status())));

        double before = Usage.processorMicros(server.pid());
        var output = Tools.run(Cores.OTHERS.command(command));
        double spent = Usage.processorMicros(server.pid()) - before;

        var summary = Json.MAPPER.readValue(Tools.find("^(\\{.*})$", output), Summary.class);
        long wrong = traffic.status() == 200 ? summary.errors() : summary.wrong();
        Checks.require(
                summary.answers() > 0 && wrong == 0 && summary.broken() == 0,
                "%s on %s: %d answers, %d of them with the wrong status; %d broken connections or timeouts.",
                server.name(),
                traffic.url(),
                summary.answers(),
                wrong,
                summary.broken());
        double answers = summary.answers();
        return new Load(
                spent / answers,
                answers * 1e6 / summary.micros(),
                summary.p99Micros() / 1e3,
                summary.bytes() / answers);
    }
}
