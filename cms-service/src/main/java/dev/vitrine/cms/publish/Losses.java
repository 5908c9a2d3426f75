package dev.vitrine.cms.publish;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.attoparser.ParseException;
import org.attoparser.config.ParseConfiguration;
import org.attoparser.simple.AbstractSimpleMarkupHandler;
import org.attoparser.simple.SimpleMarkupParser;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;

/**
 * What a page showed before a change and does not after. A misspelt name is null and not an error, so this is how most
 * breaks look: a value that is nowhere on the page any more, or an element or attribute that has lost its content.
 */
final class Losses {
    private static final SimpleMarkupParser HTML = new SimpleMarkupParser(ParseConfiguration.htmlConfiguration());
    private static final Pattern MISSING_TEXT =
            Pattern.compile("\\?\\?([^?<>\\s]{1,100})_[a-z]{2,3}(?:_[#\\w]{1,20})?\\?\\?");
    /** A shorter value is found in any page. */
    private static final int SHORTEST = 3;

    private static final int MAX_VALUES = 2000;
    private static final int EXAMPLE = 80;

    private final String before;
    private final String after;
    private final Map<String, String> lost = new LinkedHashMap<>();
    private int values;

    private Losses(String before, String after) {
        this.before = before;
        this.after = after;
    }

    /** What each one was, by a name such as {@code product.title}, {@code <h1>}, {@code <a href>} or {@code #{cart}}. */
    static Map<String, String> between(String before, String after, Map<String, ? extends @Nullable Object> model) {
        var losses = new Losses(before, after);
        model.forEach(losses::findValues);
        Map<String, Places.Tally> earlier = Places.in(before);
        Places.in(after).forEach((place, now) -> {
            if (earlier.get(place) instanceof Places.Tally was && now.empty > was.empty && now.filled < was.filled)
                losses.add(place, was.example);
        });
        MISSING_TEXT
                .matcher(after)
                .results()
                .filter(text -> !before.contains(text.group()))
                .forEach(text -> losses.add("#{" + text.group(1) + "}", ""));
        return losses.lost;
    }

    private void findValues(String path, @Nullable Object value) {
        if (value instanceof Map<?, ?> map) map.forEach((name, member) -> findValues(path + "." + name, member));
        else if (value instanceof List<?> list) list.forEach(member -> findValues(path + "[]", member));
        else if (value instanceof String text && text.length() >= SHORTEST && values++ < MAX_VALUES) {
            String escaped = HtmlUtils.htmlEscape(text, "UTF-8");
            Predicate<String> shows = html -> html.contains(text) || (!escaped.equals(text) && html.contains(escaped));
            if (!shows.test(after) && shows.test(before)) add(path, text);
        }
    }

    private void add(String name, String was) {
        lost.putIfAbsent(
                name,
                was.codePointCount(0, was.length()) <= EXAMPLE
                        ? was
                        : was.substring(0, was.offsetByCodePoints(0, EXAMPLE)) + "…");
    }

    /** Counts the empty and the filled among each kind of element and attribute. */
    private static final class Places extends AbstractSimpleMarkupHandler {
        private static final class Tally {
            int empty;
            int filled;
            String example = "";
        }

        private final Map<String, Tally> tallies = new LinkedHashMap<>();
        /** The element that has just been opened, until it shows whether it has content. */
        private @Nullable String open;

        static Map<String, Tally> in(String html) {
            var places = new Places();
            try {
                HTML.parse(html, places);
                return places.tallies;
            } catch (ParseException _) {
                // Unescaped data can make a page that only a browser reads. Its values are still compared.
                return Map.of();
            }
        }

        @Override
        public void handleOpenElement(String name, @Nullable Map<String, String> attributes, int line, int column) {
            handleStandaloneElement(name, attributes, false, line, column);
            open = attributes != null && attributes.get("class") instanceof String classes
                    ? "<" + name + " class=\"" + classes + "\">"
                    : "<" + name + ">";
        }

        @Override
        public void handleStandaloneElement(
                String name, @Nullable Map<String, String> attributes, boolean minimized, int line, int column) {
            settle("<" + name + ">");
            if (attributes != null)
                attributes.forEach((attribute, value) -> count("<" + name + " " + attribute + ">", value));
        }

        @Override
        public void handleText(char[] buffer, int offset, int length, int line, int column) {
            if (open != null && new String(buffer, offset, length) instanceof String text && !text.isBlank())
                settle(text);
        }

        @Override
        public void handleCloseElement(String name, int line, int column) {
            settle("");
        }

        private void settle(String content) {
            if (open != null) count(open, content);
            open = null;
        }

        private void count(String place, String content) {
            Tally tally = tallies.computeIfAbsent(place, _ -> new Tally());
            if (content.isBlank()) tally.empty++;
            else if (tally.filled++ == 0) tally.example = content.strip();
        }
    }
}
