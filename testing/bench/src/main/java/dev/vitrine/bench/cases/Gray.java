package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.load.Race;
import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.bench.workload.ProductPage;
import dev.vitrine.cli.Api;
import java.util.List;
import java.util.Map;

/** Hot pages of which half the visitors see the gray version, beside the same pages with no gray. */
final class Gray implements Benchmark {
    private static final String URL = "/gray/{product}.html";
    private static final int SAMPLES = 400;

    @Override
    public List<Row> run(Rig rig) {
        var plain = Traffic.over(rig.productPages(), rig.size().hotPages()).withVisitors();
        var gray = Traffic.over(URL, rig.size().hotPages()).withVisitors();
        var backoffice = rig.backoffice();
        rig.release(URL, ProductPage.NOTICE);
        backoffice.draft(URL, "Free returns for sixty days");
        backoffice.publish(URL, "gray");
        backoffice.setRule("/api/gray?url=" + Api.escape(URL), Map.of("percent", 50));
        try {
            var results =
                    rig.race().run(List.of(new Race.Entry(rig.render(), gray), new Race.Entry(rig.render(), plain)));
            double share = rig.render()
                    .share(gray, SAMPLES, rig.random(), page -> page.version().equals("abVersion"));
            Checks.require(Math.abs(share - 0.5) < 0.15, "%.0f%% of visitors saw a gray of 50%%.", 100 * share);
            return results.getFirst().beside("Vitrine, no gray", results.getLast());
        } finally {
            backoffice.removeRule("/api/gray?url=" + Api.escape(URL));
        }
    }
}
