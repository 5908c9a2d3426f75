package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.rig.Rig;
import java.util.List;
import java.util.Map;

/**
 * From a message in the high lane to the page, while a full refresh runs. The normal lane is paused, so that the
 * catalogue's own message does not bring the change.
 */
final class HighLane implements Benchmark {
    @Override
    public List<Row> run(Rig rig) {
        int number = rig.random().nextInt(rig.size().products());
        var path = Traffic.over(rig.productPages(), rig.size().products()).path(number);
        var backoffice = rig.backoffice();
        rig.render().await(path, page -> page.status() == 200);
        backoffice.pipeline("/pause?lane=normal", Map.of());
        try {
            return Timings.take(rig.size().samples(), turn -> {
                        var title = "Urgent title " + turn + ".";
                        backoffice.retitle(number, title);
                        backoffice.keepRefreshing();
                        return Timings.millis(() -> {
                            backoffice.pipeline(
                                    "/changes?lane=high", Map.of("kind", "product", "id", number, "dimension", "base"));
                            rig.render().await(path, page -> page.text().contains(title));
                        });
                    })
                    .rows("High lane to page, during a refresh");
        } finally {
            backoffice.pipeline("/resume", Map.of());
            backoffice.retitle(number, rig.catalogue().product(number).title());
            backoffice.awaitRefreshed();
        }
    }
}
