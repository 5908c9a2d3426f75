package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.load.LightLoad;
import dev.vitrine.bench.load.Server;
import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.bench.workload.ProductPage;
import dev.vitrine.cli.Api;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How long control takes to answer that every node has applied a rule, while all of them serve shoppers. */
final class Rules implements Benchmark {
    private static final String URL = "/rules/{product}.html";
    private static final String PIN = "/api/pins?url=" + Api.escape(URL);
    private static final String SWITCH = "/api/switches/read.replica";

    @Override
    public List<Row> run(Rig rig) {
        var earlier = rig.release(URL, ProductPage.NOTICE);
        var current = rig.release(URL, "Free returns for sixty days");
        var traffic = Traffic.over(URL, rig.size().hotPages());
        var control = rig.backoffice();
        var nodes = rig.renderNodes();
        Runnable pin = () -> control.setRule(PIN, Map.of("version", earlier));
        Runnable unpin = () -> control.removeRule(PIN);
        int samples = rig.size().samples();

        try (var _ = new LightLoad(nodes, traffic, rig.random())) {
            var pins = Timings.take(samples, _ -> {
                double millis = Timings.millis(pin);
                requireVersion(nodes, traffic, earlier);
                unpin.run();
                return millis;
            });
            var unpins = Timings.take(samples, _ -> {
                pin.run();
                double millis = Timings.millis(unpin);
                requireVersion(nodes, traffic, current);
                return millis;
            });
            var switches = Timings.take(
                    samples, turn -> Timings.millis(() -> control.setRule(SWITCH, Map.of("value", turn % 2 == 1))));
            control.removeRule(SWITCH);
            return Stream.of(pins.rows("pin"), unpins.rows("unpin"), switches.rows("switch"))
                    .flatMap(List::stream)
                    .toList();
        }
    }

    /** Control's answer is a promise, so there is no waiting here. */
    private static void requireVersion(List<Server> nodes, Traffic traffic, String version) {
        for (var node : nodes) {
            var served = node.get(traffic.path(0)).version();
            Checks.require(
                    served.equals(version),
                    "After control's answer, %s served %s and not %s.",
                    node.url(),
                    served,
                    version);
        }
    }
}
