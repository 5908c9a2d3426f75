package dev.vitrine.cms.files;

import dev.vitrine.cms.files.HeaderSearch.Header;
import dev.vitrine.model.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a table has the columns of each meaning. */
final class Columns {
    private static final Pattern NOT_DIGITS = Pattern.compile("\\D");
    private static final Pattern DISARMED = Pattern.compile("'[=+@-].*", Pattern.DOTALL);

    private final Header header;

    /** The table's positions of the columns that are read. */
    private final List<Integer> kept = new ArrayList<>();

    /** Places in {@code kept}, by the columns' numbers and names, so that their order in the file does not count. */
    private final Map<Meaning, List<Integer>> places = new EnumMap<>(Meaning.class);

    /** The cells of a row that are read. */
    final class Row {
        private final long number;
        private final List<String> cells;

        private Row(long number, List<String> cells) {
            this.number = number;
            this.cells = cells;
        }

        long number() {
            return number;
        }

        String get(Meaning meaning) {
            return places.get(meaning) instanceof List<Integer> all ? cells.get(all.getFirst()) : "";
        }

        /** Without the apostrophe that makes a spreadsheet keep leading zeros. */
        String code(Meaning meaning) {
            String cell = get(meaning);
            return cell.startsWith("'") ? cell.substring(1) : cell;
        }

        /** One for each column, empty ones too. */
        List<String> all(Meaning meaning) {
            return places.getOrDefault(meaning, List.of()).stream()
                    .map(cells::get)
                    .toList();
        }

        boolean has(Meaning meaning) {
            for (int place : places.getOrDefault(meaning, List.of())) {
                if (!cells.get(place).isEmpty()) return true;
            }
            return false;
        }

        boolean hasAny(Meaning... meanings) {
            return Stream.of(meanings).anyMatch(this::has);
        }

        boolean isEmpty() {
            return cells.stream().allMatch(String::isEmpty);
        }

        byte[] bytes() {
            return Json.write(new Stored(number, cells));
        }
    }

    private record Stored(long number, List<String> cells) {}

    Columns(Header header, Mapping mapping, Problems problems) {
        this.header = header;
        Map<String, Meaning> meanings = mapping.byFoldedName();
        Map<Object, Integer> seen = new HashMap<>();
        for (int position = 0; position < header.names().size(); position++) {
            String name = header.names().get(position);
            Meaning meaning = meanings.getOrDefault(Mapping.fold(name), Meaning.IGNORE);
            if (meaning == Meaning.IGNORE || name.isEmpty()) continue;
            if (seen.putIfAbsent(meaning.repeats() ? Mapping.fold(name) : meaning, position) instanceof Integer first) {
                problems.addFatal(
                        header.row(),
                        name,
                        "Column %d repeats column %d, %s. Remove or ignore one of them."
                                .formatted(
                                        position + 1,
                                        first + 1,
                                        Problem.quote(header.names().get(first))));
            }
            places.computeIfAbsent(meaning, _ -> new ArrayList<>()).add(kept.size());
            kept.add(position);
        }
        Comparator<String> order = Comparator.comparing((String name) -> name.startsWith("additional"))
                .thenComparingInt(
                        name -> NOT_DIGITS.matcher(name).replaceAll("").length())
                .thenComparing(Comparator.naturalOrder());
        places.values().forEach(all -> all.sort(Comparator.comparing(place -> Mapping.fold(nameAt(place)), order)));
    }

    private String nameAt(int place) {
        return header.names().get(kept.get(place));
    }

    Set<Meaning> meanings() {
        return places.keySet();
    }

    boolean hasAny(Meaning... meanings) {
        return Stream.of(meanings).anyMatch(places::containsKey);
    }

    List<String> namesOf(Meaning meaning) {
        return places.getOrDefault(meaning, List.of()).stream()
                .map(this::nameAt)
                .toList();
    }

    /** Drops the apostrophe with which an export keeps a cell from running as a formula. */
    Row row(long number, String[] cells) {
        return new Row(
                number,
                kept.stream()
                        .map(position -> cells[position])
                        .map(cell ->
                                cell.startsWith("'") && DISARMED.matcher(cell).matches() ? cell.substring(1) : cell)
                        .toList());
    }

    Row row(byte[] bytes) {
        Stored stored = Json.read(bytes, Stored.class);
        return new Row(stored.number(), stored.cells());
    }
}
