package dev.vitrine.cms.files;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The names that columns of each meaning go by, as patterns on folded names. Of a meaning's, the first is the best. */
final class ColumnNames {
    private final Map<Pattern, Meaning> meanings = new LinkedHashMap<>();

    /** Each line is a meaning, and then its patterns. */
    ColumnNames(String table) {
        table.lines().map(line -> line.strip().split(" +")).forEach(words -> {
            for (int at = 1; at < words.length; at++) meanings.put(Pattern.compile(words[at]), Meaning.parse(words[0]));
        });
    }

    Meaning meaningOf(String folded) {
        for (var known : meanings.entrySet()) {
            if (known.getKey().matcher(folded).matches()) return known.getValue();
        }
        return Meaning.IGNORE;
    }

    /** Gives a meaning that cannot repeat to the best name for it only, whatever the order of the columns. */
    Map<String, Meaning> choose(List<String> folded) {
        Map<String, Meaning> chosen = new HashMap<>();
        List<String> sorted = folded.stream().sorted().toList();
        meanings.forEach((pattern, meaning) -> {
            for (String name : sorted) {
                if (pattern.matcher(name).matches() && (meaning.repeats() || !chosen.containsValue(meaning))) {
                    chosen.putIfAbsent(name, meaning);
                }
            }
        });
        return chosen;
    }
}
