package dev.vitrine.templating;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Keeps a URL that comes from data from running a script. */
final class SafeUrls {
    static final String BLOCKED = "about:blank#blocked";

    private static final Set<String> ATTRIBUTES = Set.of(
            "action",
            "background",
            "cite",
            "codebase",
            "data",
            "formaction",
            "href",
            "icon",
            "longdesc",
            "manifest",
            "poster",
            "src",
            "xlink:href",
            "xml:base");
    private static final Pattern HARMLESS_START = Pattern.compile("[/#?.]|https?:|mailto:|tel:");

    private SafeUrls() {}

    static boolean holdsUrl(String attribute) {
        return ATTRIBUTES.contains(attribute.toLowerCase(Locale.ROOT));
    }

    /** True if nothing that follows the prefix can make the URL a script. */
    static boolean startsHarmless(String prefix) {
        return HARMLESS_START.matcher(prefix).lookingAt();
    }

    static String neutralise(String url) {
        return isScript(url) ? BLOCKED : url;
    }

    static boolean isScript(String url) {
        int start = 0;
        while (start < url.length() && url.charAt(start) <= ' ') start++;
        return startsWith(url, start, "javascript:")
                || startsWith(url, start, "vbscript:")
                || (startsWith(url, start, "data:") && !startsWith(url, start, "data:image/"));
    }

    /** Reads as a browser does: in any case, and skipping tabs and line breaks. */
    private static boolean startsWith(String url, int start, String scheme) {
        int matched = 0;
        for (int i = start; i < url.length() && matched < scheme.length(); i++) {
            char c = url.charAt(i);
            if (c == '\t' || c == '\n' || c == '\r') continue;
            if (Character.toLowerCase(c) != scheme.charAt(matched++)) return false;
        }
        return matched == scheme.length();
    }
}
