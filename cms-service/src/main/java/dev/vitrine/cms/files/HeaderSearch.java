package dev.vitrine.cms.files;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a table's header among its first rows, under each separator or in each sheet. It is the first row with the most
 * names of known meaning, and of those that tie, the one with the most names.
 */
final class HeaderSearch {
    static final int WITHIN_ROWS = 50;
    private static final int MAX_NAME = 200;

    private final Set<String> mapped;
    private @Nullable Header best;
    private long bestScore;

    /** {@code place} is the caller's: which separator, or which sheet. */
    record Header(int place, long row, List<String> names) {}

    HeaderSearch(@Nullable Mapping mapping) {
        mapped = mapping == null ? Set.of() : mapping.byFoldedName().keySet();
    }

    void consider(int place, long row, List<String> cells) {
        if (best != null && Format.of(best.names()) != Format.MAPPED) return;
        Set<String> names = cells.stream()
                .limit(Mapping.MAX_COLUMNS)
                .filter(cell -> cell.length() <= MAX_NAME)
                .map(Mapping::fold)
                .filter(name -> name.chars().anyMatch(Character::isLetter))
                .collect(Collectors.toSet());
        long known = names.stream().filter(this::isKnown).count();
        // One known word may be chance, and a row of values has more words than its header only if a name is missing.
        boolean onlyValues = known < 2
                && best != null
                && best.place() == place
                && names.size()
                        <= best.names().stream().filter(name -> !name.isEmpty()).count() + 1;
        long score = ((known < 2 ? 0 : known) << 20) + names.size();
        if (names.size() >= 2 && !onlyValues && score > bestScore) {
            best = new Header(place, row, cells);
            bestScore = score;
        }
    }

    private boolean isKnown(String name) {
        return mapped.contains(name)
                || Stream.of(ShopifyFormat.NAMES, WooCommerceFormat.NAMES, Suggestions.NAMES)
                        .anyMatch(names -> names.meaningOf(name) != Meaning.IGNORE);
    }

    Optional<Header> found() {
        return Optional.ofNullable(best);
    }
}
