package dev.vitrine.bench.cases;

import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Unit;
import dev.vitrine.bench.rig.Rig;
import java.util.List;

/** Ten times the catalogue, at the rate of the first import if time grows no faster than the job. */
final class Million implements Benchmark {
    @Override
    public List<Row> run(Rig rig) {
        double usual = rig.catalogueRate();
        double large = rig.backoffice()
                .loadMore(rig.catalogue(), rig.folder(), 10 * rig.size().products());
        return List.of(Row.of("Import of ten times as many, products", Unit.PER_SECOND, large)
                .beside("the usual size", usual));
    }
}
