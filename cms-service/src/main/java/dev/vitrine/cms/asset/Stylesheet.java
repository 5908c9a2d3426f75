package dev.vitrine.cms.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/**
 * Finds and replaces the URLs in CSS: in {@code url()}, after {@code @import} and in {@code image-set()}, but not in
 * comments or other strings. It works on bytes, so everything else stays as it was, in whatever encoding.
 */
final class Stylesheet {
    /** Every repetition is possessive, which keeps a scan linear and off the stack, also in a long data: URL. */
    private static final Pattern TOKEN =
            Pattern.compile("""
            /\\*(?:[^*]++|\\*(?!/))*+
            | "(?<double>(?:[^"\\\\\\n]++|\\\\.)*+)"?
            | '(?<single>(?:[^'\\\\\\n]++|\\\\.)*+)'?
            | (?<![\\w-])url\\(\\s*+(?<bare>(?:[^\\s"'()\\\\]++|\\\\\\p{XDigit}{1,6}+\\s?+|\\\\.)++)(?=\\s*+\\))
            | (?<opener>(?<![\\w-])url\\(|@import)
            | (?<set>image-set\\()
            | \\\\. | [();]
            """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:(\\p{XDigit}{1,6})\\s?|\\r?\\n|(.))", Pattern.DOTALL);
    private static final Pattern UNQUOTABLE = Pattern.compile("[^!#-\\[\\]-~]+");

    interface Links {
        /** What to write in this URL's place, or null to leave it. */
        @Nullable
        String replace(String url, int line);
    }

    private final String css;
    private final Links links;
    private final StringBuilder linked = new StringBuilder();
    private int copied;
    private int counted;
    private int line = 1;

    private Stylesheet(byte[] css, Links links) {
        this.css = new String(css, ISO_8859_1);
        this.links = links;
    }

    static byte[] link(byte[] css, Links links) {
        return new Stylesheet(css, links).scan().getBytes(ISO_8859_1);
    }

    private String scan() {
        boolean expectsUrl = false;
        int depthInSet = 0;
        for (Matcher token = TOKEN.matcher(css); token.find(); ) {
            if (css.startsWith("/*", token.start())) {
                // The comment's end is not part of the token, and its slash must not open another.
                token.region(Math.min(token.end() + 2, css.length()), css.length());
                continue;
            }
            String quoted = token.start("double") >= 0 ? "double" : token.start("single") >= 0 ? "single" : null;
            if (quoted != null && token.end(quoted) < token.end() && (expectsUrl || depthInSet == 1)) {
                replace(token.group(quoted), token.start(), token.end());
            } else if (token.start("bare") >= 0) {
                replace(token.group("bare"), token.start("bare"), token.end("bare"));
            }
            expectsUrl = token.start("opener") >= 0;
            char first = css.charAt(token.start());
            if (token.start("set") >= 0) depthInSet = 1;
            else if (first == ';') depthInSet = 0;
            else if (depthInSet > 0 && first == ')') depthInSet--;
            else if (depthInSet > 0 && (first == '(' || first == 'u' || first == 'U')) depthInSet++;
        }
        return linked.append(css, copied, css.length()).toString();
    }

    private void replace(String written, int start, int end) {
        for (; counted < start; counted++) {
            if (css.charAt(counted) == '\n') line++;
        }
        String url = links.replace(
                unescape(new String(written.getBytes(ISO_8859_1), UTF_8)).strip(), line);
        if (url == null) return;
        String safe = UNQUOTABLE.matcher(url).replaceAll(run -> UriUtils.encode(run.group(), UTF_8));
        linked.append(css, copied, start).append('"').append(safe).append('"');
        copied = end;
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            if (escape.group(1) == null) return Matcher.quoteReplacement(requireNonNullElse(escape.group(2), ""));
            int point = HexFormat.fromHexDigits(escape.group(1));
            return Matcher.quoteReplacement(Character.toString(Character.isValidCodePoint(point) ? point : 0xFFFD));
        });
    }
}
