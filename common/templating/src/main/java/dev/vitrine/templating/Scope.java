package dev.vitrine.templating;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a render can see. The same scope always gives the same bytes.
 *
 * @param variables JSON values: maps with text keys, lists, strings, booleans, numbers and nulls
 * @param texts the answers to {@code #{key}}, as {@link java.text.MessageFormat} patterns
 */
public record Scope(
        Map<String, ? extends @Nullable Object> variables, Locale locale, ZoneId zone, Map<String, String> texts) {
    /** English, UTC and no texts. */
    public static Scope of(Map<String, ? extends @Nullable Object> variables) {
        return new Scope(variables, Locale.ENGLISH, ZoneOffset.UTC, Map.of());
    }
}
