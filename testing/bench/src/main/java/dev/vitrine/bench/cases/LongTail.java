package dev.vitrine.bench.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.load.Usage;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Unit;
import dev.vitrine.bench.rig.Rig;
import java.util.ArrayList;
import java.util.List;

/** Far more products than the page cache holds: each request reads Redis, renders and compresses. */
final class LongTail implements Benchmark {
    private static final int SAMPLES = 400;

    @Override
    public List<Row> run(Rig rig) {
        var nginx = rig.nginx();
        var traffic = Traffic.over(rig.productPages(), rig.size().products());
        var rows = new ArrayList<>(rig.race().beside(rig.render(), nginx.lua(), traffic));

        double rendered = rig.render()
                .share(
                        traffic,
                        SAMPLES,
                        rig.random(),
                        page -> page.header("Cache-Status").contains("fwd=miss"));
        Checks.require(rendered > 0.75, "Only %.0f%% of the long tail missed the page cache.", 100 * rendered);
        rows.add(Row.of(
                "page, uncompressed",
                Unit.BYTES,
                rig.render().get(traffic.path(0)).text().getBytes(UTF_8).length));
        rows.add(Row.of("page cache misses", Unit.PERCENT, 100 * rendered));
        rows.add(Row.of(
                        "resident size",
                        Unit.MEGABYTES,
                        Usage.residentMegabytes(rig.render().pid()))
                .beside(nginx.lua().name(), Usage.residentMegabytes(nginx.lua().pid())));
        rows.add(Row.of(
                "heap after a full GC",
                Unit.MEGABYTES,
                Usage.liveHeapMegabytes(rig.render().pid())));
        return rows;
    }
}
