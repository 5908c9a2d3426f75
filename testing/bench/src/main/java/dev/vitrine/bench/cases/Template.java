package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Race;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.report.Unit;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.bench.template.Fork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The demo's product page from a model in memory to bytes, by the plan and by stock Thymeleaf. */
final class Template implements Benchmark {
    @Override
    public List<Row> run(Rig rig) throws IOException {
        Fork.requireSamePages();
        var plan = new ArrayList<Fork.Cost>();
        var stock = new ArrayList<Fork.Cost>();
        for (int round = 0; round < Race.ROUNDS; round++) {
            plan.add(Fork.measure(Fork.Engine.PLAN, rig.size()));
            stock.add(Fork.measure(Fork.Engine.THYMELEAF, rig.size()));
        }
        return List.of(
                Row.of("processor time a render", Unit.MICROSECONDS, Timings.median(plan, Fork.Cost::micros))
                        .beside("Thymeleaf", Timings.median(stock, Fork.Cost::micros)),
                Row.of("allocated a render", Unit.BYTES, Timings.median(plan, Fork.Cost::bytes))
                        .beside("Thymeleaf", Timings.median(stock, Fork.Cost::bytes)));
    }
}
