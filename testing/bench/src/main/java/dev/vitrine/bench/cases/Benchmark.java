package dev.vitrine.bench.cases;

import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.rig.Rig;
import java.io.IOException;
import java.util.List;

/** Measures one thing. It throws if an answer is wrong or a request fails, and leaves the shared content as it was. */
public interface Benchmark {
    List<Row> run(Rig rig) throws IOException;
}
