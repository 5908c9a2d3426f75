package dev.vitrine.bench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** All figures of a run, as a Markdown table that also reads well in a terminal. */
public final class Table {
    private static final List<String> HEADER = List.of("benchmark", "figure", "Vitrine", "peer", "peer's", "ratio");
    private static final Set<Integer> NUMBERS = Set.of(2, 4, 5);

    private final List<List<String>> lines = new ArrayList<>(List.of(HEADER));

    public void add(String benchmark, List<Row> rows) {
        var name = benchmark;
        for (var row : rows) {
            var cells = new ArrayList<>(List.of(name, row.figure(), row.unit().show(row.value())));
            cells.addAll(
                    row.peer() instanceof Row.Peer(String peer, double value)
                            ? List.of(
                                    peer,
                                    row.unit().show(value),
                                    String.format(
                                            Locale.ROOT, "%.2f", row.unit().ratio(row.value(), value)))
                            : List.of("", "", ""));
            lines.add(cells);
            name = "";
        }
    }

    @Override
    public String toString() {
        int[] widths = new int[HEADER.size()];
        for (var cells : lines)
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], cells.get(column).length()));
        var text = new ArrayList<String>();
        for (var cells : lines) {
            text.add(line(column -> {
                var padding = " ".repeat(widths[column] - cells.get(column).length());
                return NUMBERS.contains(column) ? padding + cells.get(column) : cells.get(column) + padding;
            }));
        }
        text.add(1, line(column -> "-".repeat(widths[column] - 1) + (NUMBERS.contains(column) ? ":" : "-")));
        return String.join("", text);
    }

    private static String line(IntFunction<String> cell) {
        return IntStream.range(0, HEADER.size()).mapToObj(cell).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
