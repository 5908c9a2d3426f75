package dev.vitrine.heterogeneous.atoms;

import static java.util.Objects.requireNonNullElse;

import dev.vitrine.catalog.Kind;
import dev.vitrine.heterogeneous.source.Answer;
import dev.vitrine.model.catalog.Change;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Compares the version that a message names with the one that a source gave. */
final class Versions {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,40}(\\.\\d{1,40})?");

    private Versions() {}

    /** Numbers are compared by value, and anything else as text, which suits times in one format. */
    static boolean isBehind(Answer.Atoms fetched, Change change) {
        String named = change.version();
        String given = fetched.versions().get(requireNonNullElse(change.dimension(), Kind.BASE));
        if (named == null || given == null) return false;
        boolean numbers =
                NUMBER.matcher(named).matches() && NUMBER.matcher(given).matches();
        return numbers ? new BigDecimal(given).compareTo(new BigDecimal(named)) < 0 : given.compareTo(named) < 0;
    }
}
