package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.report.Unit;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.testkit.Storm;
import java.util.List;

/** The whole {@link Storm}, which fails unless every view ends as its source. */
final class Kills implements Benchmark {
    @Override
    public List<Row> run(Rig rig) {
        int changes = rig.size().products();
        var storm = new Storm(rig.cluster(), rig.random().nextLong(), changes, Math.ceilDiv(changes, 20_000));
        double millis = Timings.millis(() -> {
            List<String> wrong = storm.run(rig.backoffice()::basicView);
            Checks.require(wrong.isEmpty(), "%d views differ from their source.", wrong.size());
        });
        return List.of(Row.of("Changes through kills and restarts", Unit.PER_SECOND, changes * 1e3 / millis));
    }
}
