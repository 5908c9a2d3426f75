package dev.vitrine.bench.load;

import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.report.Unit;
import java.util.List;

/** What one load measured; or the medians of several. Bytes are those of an answer, with its headers. */
public record Load(double processorMicros, double perSecond, double p99Millis, double bytes) {
    static Load median(List<Load> loads) {
        return new Load(
                Timings.median(loads, Load::processorMicros),
                Timings.median(loads, Load::perSecond),
                Timings.median(loads, Load::p99Millis),
                Timings.median(loads, Load::bytes));
    }

    public List<Row> rows() {
        return List.of(
                Row.of("processor time a request", Unit.MICROSECONDS, processorMicros),
                Row.of("requests", Unit.PER_SECOND, perSecond),
                Row.of("p99", Unit.MILLISECONDS, p99Millis),
                Row.of("answer", Unit.BYTES, bytes));
    }

    public List<Row> beside(String name, Load peer) {
        var theirs = peer.rows().iterator();
        return rows().stream()
                .map(row -> row.beside(name, theirs.next().value()))
                .toList();
    }
}
