package dev.vitrine.catalog;

import dev.vitrine.model.Refusal;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.owasp.html.FilterUrlByProtocolAttributePolicy;
import org.owasp.html.HtmlPolicyBuilder;
import org.owasp.html.HtmlSanitizer;
import org.owasp.html.HtmlStreamEventReceiver;
import org.owasp.html.PolicyFactory;

/** What a product's description may hold: formatting, tables, pictures and links, and nothing that runs. */
public final class ProductHtml {
    private static final int MAX_ROUNDS = 8;
    private static final Set<String> INLINE = words(
            "a abbr b bdi bdo big cite code del dfn em font i ins kbd mark q rp rt ruby s samp small span strike strong"
                    + " sub sup time tt u var wbr");
    private static final Set<String> BLOCKS = words(
            "address article aside blockquote br caption center col colgroup dd details div dl dt figcaption figure h1"
                    + " h2 h3 h4 h5 h6 hr img li ol p pre section source summary table tbody td tfoot th thead tr ul video");
    private static final Pattern ENTITY = Pattern.compile("&#(?:(39|43|61|64)|x([0-9a-f]{4,6}));");
    private static final Pattern MARKUP = Pattern.compile("[<>&\"]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

    /** {@code class} and {@code id} are dropped: with them a description could borrow the page's styles and scripts. */
    private static final PolicyFactory POLICY = new HtmlPolicyBuilder()
            .allowElements(INLINE.toArray(String[]::new))
            .allowElements(BLOCKS.toArray(String[]::new))
            .allowStyling()
            .allowUrlProtocols("http", "https", "mailto", "tel", "data")
            .allowAttributes("title", "lang", "dir", "align")
            .globally()
            .allowAttributes("href")
            .matching(new FilterUrlByProtocolAttributePolicy(List.of("http", "https", "mailto", "tel")))
            .onElements("a")
            .allowAttributes("target")
            .matching(true, "_blank")
            .onElements("a")
            .allowAttributes("src", "srcset", "sizes", "alt", "width", "height", "loading")
            .onElements("img")
            .allowAttributes("src", "poster", "controls", "type", "width", "height")
            .onElements("video", "source")
            .allowAttributes(
                    "colspan", "rowspan", "span", "scope", "border", "cellpadding", "cellspacing", "width", "valign")
            .onElements("table", "tr", "td", "th", "col", "colgroup")
            .allowAttributes("start", "type", "reversed", "value")
            .onElements("ol", "li")
            .allowAttributes("color", "face", "size")
            .onElements("font")
            .allowAttributes("open")
            .onElements("details")
            .toFactory();

    private ProductHtml() {}

    /**
     * Sanitising the result changes nothing, so a record that is read and stored again is unchanged. One round does not
     * give that for misnested tags.
     */
    public static String sanitise(String html) {
        String text = html;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            String clean = ENTITY.matcher(POLICY.sanitize(text)).replaceAll(ProductHtml::readable);
            if (clean.equals(text)) return clean;
            text = clean;
        }
        throw Refusal.invalid("The tags in the HTML are too tangled to repair.");
    }

    /** The words that a shopper would read, on one line. Past {@code length} they end with an ellipsis. */
    public static String summary(String html, int length) {
        var words = new Words();
        HtmlSanitizer.sanitize(html, POLICY.apply(words));
        String text = SPACES.matcher(words.text).replaceAll(" ").strip();
        if (text.codePointCount(0, text.length()) <= length) return text;
        int end = text.offsetByCodePoints(0, length - 1);
        int space = text.lastIndexOf(' ', end);
        return text.substring(0, space > end / 2 ? space : end) + "…";
    }

    /** The sanitiser also escapes emoji, Chinese punctuation and {@code '+=@}, none of which is markup in UTF-8. */
    private static String readable(MatchResult entity) {
        String character = Character.toString(
                entity.group(1) != null ? Integer.parseInt(entity.group(1)) : Integer.parseInt(entity.group(2), 16));
        boolean likeMarkup = MARKUP.matcher(Normalizer.normalize(character, Normalizer.Form.NFKC))
                .find();
        return Matcher.quoteReplacement(likeMarkup ? entity.group() : character);
    }

    private static Set<String> words(String names) {
        return Set.of(names.split(" "));
    }

    private static final class Words implements HtmlStreamEventReceiver {
        private final StringBuilder text = new StringBuilder();

        @Override
        public void text(String piece) {
            text.append(piece);
        }

        @Override
        public void openTag(String element, List<String> attributes) {
            closeTag(element);
        }

        @Override
        public void closeTag(String element) {
            if (BLOCKS.contains(element)) text.append(' ');
        }

        @Override
        public void openDocument() {}

        @Override
        public void closeDocument() {}
    }
}
