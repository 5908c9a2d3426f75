package dev.vitrine.cms;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What somebody typed into a search box, for a {@code LIKE} on a column of words. */
public final class Search {
    private static final int MAX_WORDS = 8;

    private Search() {}

    /** A pattern for each word, all of which must match. Their escape character is {@code !}. */
    public static List<String> patterns(String query) {
        return Arrays.stream(fold(query).split("[\\s\\h]+"))
                .filter(word -> !word.isEmpty())
                .limit(MAX_WORDS)
                .map(word -> "%" + word.replaceAll("[!%_]", "!$0") + "%")
                .toList();
    }

    /** A text as such a column holds it. */
    public static String words(String text, int length) {
        return cut(fold(text), length);
    }

    /** At most {@code length} chars of it, and no half of a character. */
    public static String cut(String text, int length) {
        if (text.length() <= length) return text;
        return text.substring(0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
    }

    private static String fold(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
