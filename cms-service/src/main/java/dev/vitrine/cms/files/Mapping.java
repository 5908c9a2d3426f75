package dev.vitrine.cms.files;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Refusal;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How to read a table.
 *
 * @param columns by the header's names, in which letter case, spaces and punctuation do not count
 * @param minorUnits whether {@code 2950} is a price of 29.50
 * @param currency for products whose rows name none
 * @param imageBase stands before each picture that is only a file's name
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Mapping(
        Map<String, Meaning> columns,
        Boolean minorUnits,
        @Nullable String currency,
        @Nullable String imageBase) {
    static final int MAX_COLUMNS = 2000;
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

    Mapping {
        if (columns == null || columns.isEmpty() || columns.size() > MAX_COLUMNS) {
            throw Refusal.invalid(
                    "A mapping needs \"columns\": up to " + MAX_COLUMNS + " names, each with its meaning.");
        }
        columns = new LinkedHashMap<>(columns);
        columns.replaceAll((_, meaning) -> meaning == null ? Meaning.IGNORE : meaning);
        minorUnits = minorUnits != null && minorUnits;
        if (currency != null) currency = Currencies.code(currency);
        if (imageBase != null && !imageBase.matches("(?i)(https?://\\S|/)\\S{0,1000}")) {
            throw Refusal.invalid("The pictures' address must begin with https:// or /.")
                    .with("field", "imageBase");
        }
    }

    /** Gives each of a header's names the meaning that the function finds for it, folded. */
    static Mapping of(List<String> header, Function<String, Meaning> meanings) {
        Map<String, Meaning> columns = new LinkedHashMap<>();
        for (String name : header) {
            if (!name.isEmpty()) columns.put(name, meanings.apply(fold(name)));
        }
        return new Mapping(columns, false, null, null);
    }

    static String fold(String name) {
        return PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** The same for all files that have these columns, in any order. */
    static String fingerprint(Collection<String> names) {
        return Digests.name(names.stream()
                .map(Mapping::fold)
                .filter(name -> !name.isEmpty())
                .distinct()
                .sorted()
                .collect(Collectors.joining(",")));
    }

    Map<String, Meaning> byFoldedName() {
        Map<String, Meaning> folded = new HashMap<>();
        columns.forEach((name, meaning) ->
                folded.merge(fold(name), meaning, (one, other) -> one == Meaning.IGNORE ? other : one));
        return folded;
    }

    /** With each of this header's columns, spelt as it spells them. */
    Mapping appliedTo(List<String> header) {
        Map<String, Meaning> meanings = byFoldedName();
        return new Mapping(
                of(header, name -> meanings.getOrDefault(name, Meaning.IGNORE)).columns(),
                minorUnits,
                currency,
                imageBase);
    }
}
