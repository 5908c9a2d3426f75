package dev.vitrine.bench.cases;

import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Unit;
import dev.vitrine.bench.rig.Rig;
import java.util.List;
import java.util.Map;

/** The import again, by workers that take one message at a time. They are as warm as a first import makes them. */
final class OneAtATime implements Benchmark {
    @Override
    public List<Row> run(Rig rig) {
        double batched = rig.catalogueRate();
        int count = rig.size().products() / 20;
        List<String> workers = List.of("heterogeneous", "aggregate");
        workers.forEach(rig.cluster()::stop);
        try (var _ = rig.cluster().startWorkerCopies(Map.of("SPRING_KAFKA_CONSUMER_MAXPOLLRECORDS", "1"))) {
            rig.backoffice().loadMore(rig.catalogue(), rig.folder(), count);
            double single = rig.backoffice().loadMore(rig.catalogue(), rig.folder(), count);
            return List.of(Row.of("Import in batches, products", Unit.PER_SECOND, batched)
                    .beside("one at a time", single));
        } finally {
            workers.forEach(rig.cluster()::start);
        }
    }
}
