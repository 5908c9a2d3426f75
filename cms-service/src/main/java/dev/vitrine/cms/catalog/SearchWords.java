package dev.vitrine.cms.catalog;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What a record can be found by, and the patterns that find it. Letter case and Latin accents do not count. */
final class SearchWords {
    private static final int MAX_LENGTH = 8000;
    private static final int MAX_TERMS = 8;
    private static final List<String> FIELDS = List.of("title", "name", "sku");
    private static final Pattern ACCENTS = Pattern.compile("(?<=[a-z])\\p{M}+");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

    private SearchWords() {}

    /** Empty for a record that does not exist. */
    static String of(String id, byte @Nullable [] body) {
        if (body == null) return "";
        Fields fields = Fields.of(body);
        var words = new StringBuilder(id);
        for (String name : FIELDS) {
            fields.turnNumberIntoText(name);
            if (fields.text(name) instanceof String text) words.append(' ').append(text);
        }
        for (JsonNode variant : fields.tree("variants")) {
            JsonNode sku = variant.path("sku");
            if (sku.isString() || sku.isNumber()) words.append(' ').append(sku.asString());
        }
        String folded = fold(words.toString());
        if (folded.length() <= MAX_LENGTH) return folded;
        return folded.substring(0, folded.offsetByCodePoints(MAX_LENGTH, -1));
    }

    /** A {@code LIKE} pattern for each word of the query. Their escape character is {@code !}. */
    static List<String> patterns(String query) {
        return SPACES.splitAsStream(fold(query))
                .filter(word -> !word.isEmpty())
                .limit(MAX_TERMS)
                .map(word -> "%" + word.replaceAll("[!%_]", "!$0") + "%")
                .toList();
    }

    private static String fold(String text) {
        if (Normalizer.isNormalized(text, Normalizer.Form.NFKD) && text.chars().allMatch(c -> c < 0x300)) {
            return text.toLowerCase(Locale.ROOT);
        }
        String apart = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        return ACCENTS.matcher(apart).replaceAll("");
    }
}
