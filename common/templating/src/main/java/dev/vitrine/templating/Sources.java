package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.templatemode.TemplateMode;

/** One compilation's view of the library: each template and asset is asked for once, and the total is bounded. */
final class Sources {
    /** Each selector reads its template anew. Parsing may come to this many times the limit on source. */
    private static final int PARSING_FACTOR = 32;

    private static final int LONGEST_SELECTOR = 200;

    private record Selection(String template, @Nullable String selector) {}

    private final Library library;
    private final int limit;
    private final Map<String, String> templates = new HashMap<>();
    private final Map<String, String> assets = new HashMap<>();
    private final Map<Selection, List<Markup>> parsed = new HashMap<>();
    private long sourceBytes;
    private long parsedCharacters;

    Sources(Library library, int limit) {
        this.library = library;
        this.limit = limit;
    }

    /** What the selector matches in a template, or all of it. The same question gives the same list. */
    List<Markup> select(String template, @Nullable String selector, Place from) {
        var selection = new Selection(template, selector);
        List<Markup> nodes = parsed.get(selection);
        if (nodes == null) {
            nodes = selector == null ? parse(template, null, from) : parseSelected(template, selector, from);
            parsed.put(selection, nodes);
        }
        return nodes;
    }

    private List<Markup> parseSelected(String template, String selector, Place from) {
        if (selector.length() > LONGEST_SELECTOR) {
            throw from.error("a selector is longer than the limit of " + LONGEST_SELECTOR + " characters");
        }
        // The whole template first, so that whatever fails afterwards is the selector.
        select(template, null, from);
        try {
            return parse(template, selector, from);
        } catch (IllegalArgumentException e) {
            throw from.error("cannot read \"" + selector + "\" as a selector");
        }
    }

    private List<Markup> parse(String template, @Nullable String selector, Place from) {
        String source = templates.computeIfAbsent(template, name -> load(name, from));
        spendParsing(source.length(), from);
        return MarkupParser.parse(source, TemplateMode.HTML, selector, new Place(template, 1, 1));
    }

    private String load(String template, Place from) {
        String source = library.template(template)
                .orElseThrow(() -> from.error("there is no template named '" + template + "'"));
        sourceBytes += source.length() > limit ? source.length() : source.getBytes(UTF_8).length;
        if (sourceBytes > limit) {
            throw from.error("the template with its fragments is larger than the limit of " + limit + " bytes");
        }
        // Some editors start a file with a byte order mark, which would land in the middle of a page.
        return source.startsWith("\uFEFF") ? source.substring(1) : source;
    }

    String assetUrl(String path, Place from) {
        return assets.computeIfAbsent(
                path, _ -> library.assetUrl(path).orElseThrow(() -> from.error("there is no asset '" + path + "'")));
    }

    void spendParsing(long characters, Place at) {
        parsedCharacters += characters;
        if (parsedCharacters > (long) PARSING_FACTOR * limit) {
            throw at.error(
                    "the template has too many selectors and expressions: parsing them reads more than the limit of "
                            + (long) PARSING_FACTOR * limit + " characters");
        }
    }
}
