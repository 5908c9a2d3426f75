package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.bench.workload.ProductPage;
import java.util.List;

/** From the start of a release of the product page, with its trial renders, to the new text on a cached page. */
final class Publish implements Benchmark {
    private static final String URL = "/publish/{product}.html";

    @Override
    public List<Row> run(Rig rig) {
        rig.release(URL, ProductPage.NOTICE);
        var path = Traffic.over(URL, 1).path(0);
        return Timings.take(rig.size().samples(), turn -> {
                    var notice = "Notice of turn " + turn + ".";
                    rig.backoffice().draft(URL, notice);
                    return Timings.millis(() -> {
                        rig.backoffice().publish(URL, "release");
                        rig.render().await(path, page -> page.text().contains(notice));
                    });
                })
                .rows("release to page");
    }
}
