package dev.vitrine.bench.report;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** How long each turn of something took, in milliseconds. */
public final class Timings {
    private final double[] sorted;

    private Timings(double[] values) {
        sorted = Arrays.stream(values).sorted().toArray();
    }

    /** Takes turns one after the other, numbered from 0. Half as many again go first as a warm-up, and do not count. */
    public static Timings take(int count, IntToDoubleFunction turn) {
        double[] all = new double[count / 2 + count];
        Arrays.setAll(all, turn);
        return new Timings(Arrays.copyOfRange(all, count / 2, all.length));
    }

    public static double millis(Runnable action) {
        long start = System.nanoTime();
        action.run();
        return (System.nanoTime() - start) / 1e6;
    }

    public static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        return new Timings(runs.stream().mapToDouble(figure).toArray()).percentile(50);
    }

    public List<Row> rows(String name) {
        return List.of(
                Row.of("p50", Unit.MILLISECONDS, percentile(50)).under(name),
                Row.of("p99", Unit.MILLISECONDS, percentile(99)).under(name));
    }

    /** By nearest rank, so it is always a value that was measured. */
    double percentile(int percent) {
        return sorted[Math.ceilDiv(sorted.length * percent, 100) - 1];
    }
}
