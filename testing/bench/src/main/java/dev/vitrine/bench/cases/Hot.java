package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.rig.Rig;
import java.util.List;
import java.util.Locale;

/** A few pages, all in the cache. */
final class Hot implements Benchmark {
    private static final int SAMPLES = 200;

    @Override
    public List<Row> run(Rig rig) {
        var cache = rig.nginx().cache();
        var traffic = Traffic.over(rig.productPages(), rig.size().hotPages());
        var rows = rig.race().beside(rig.render(), cache, traffic);
        for (var server : List.of(rig.render(), cache)) {
            double hits = server.share(
                    traffic,
                    SAMPLES,
                    rig.random(),
                    page -> page.header("Cache-Status").toLowerCase(Locale.ROOT).endsWith("hit"));
            Checks.require(hits > 0.95, "%s had only %.0f%% of the hot pages cached.", server.name(), 100 * hits);
        }
        return rows;
    }
}
