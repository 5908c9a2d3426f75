package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.rig.Rig;
import java.util.List;

/** From the start of a PATCH to the new title on a page that the node had cached. */
final class Change implements Benchmark {
    @Override
    public List<Row> run(Rig rig) {
        int number = rig.random().nextInt(rig.size().products());
        var path = Traffic.over(rig.productPages(), rig.size().products()).path(number);
        rig.render().await(path, page -> page.status() == 200);
        try {
            return Timings.take(
                            rig.size().samples(),
                            turn -> Timings.millis(() -> {
                                var title = "Title of turn " + turn + ".";
                                rig.backoffice().retitle(number, title);
                                rig.render().await(path, page -> page.text().contains(title));
                            }))
                    .rows("PATCH to page");
        } finally {
            rig.backoffice().retitle(number, rig.catalogue().product(number).title());
            rig.render().await(path, page -> !page.text().contains("Title of turn"));
        }
    }
}
