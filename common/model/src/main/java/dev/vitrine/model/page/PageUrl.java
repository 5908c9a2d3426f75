package dev.vitrine.model.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/**
 * Where a page lives: a path, optionally with a host ({@code //m.shop.example/sale}), and optionally with one
 * placeholder that names a catalogue kind ({@code /item/{product}.html}).
 *
 * @param host empty for a page on every host
 * @param prefix the path up to the placeholder, or all of it
 * @param kind what the placeholder names, or null for a literal URL
 * @param suffix the path after the placeholder
 */
public record PageUrl(String host, String prefix, @Nullable String kind, String suffix) {
    public static final int MAX_BYTES = 4096;

    private static final Pattern HOST = Pattern.compile("[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?");
    private static final Pattern PLACEHOLDER = Pattern.compile("([^{}]*)\\{([A-Za-z][\\w.-]*)}([^{}]*)");

    /** Normalises the text, or says why it cannot be a page's URL. */
    @JsonCreator
    public static PageUrl parse(String text) {
        if (text.length() > MAX_BYTES) throw tooLong();
        if (!text.startsWith("/")) throw refusal(text, "it must begin with /, as in /sale or //m.shop.example/sale");
        if (text.contains("?") || text.contains("#")) throw refusal(text, "it cannot have a query or a fragment");
        String host = "";
        String rawPath = text;
        if (text.startsWith("//")) {
            int slash = text.indexOf('/', 2);
            host = UrlPaths.host(text.substring(2, slash < 0 ? text.length() : slash));
            if (!HOST.matcher(host).matches()) throw refusal(text, "what follows // must be a host name in ASCII");
            rawPath = slash < 0 ? "/" : text.substring(slash);
        }
        String path = UrlPaths.normalise(rawPath);
        if (path.chars().anyMatch(Character::isISOControl)) throw refusal(text, "it holds a control character");
        if (path.endsWith(" ")) throw refusal(text, "it ends in a space");
        if (path.equals("/_") || path.startsWith("/_/")) throw refusal(text, "paths under /_/ are reserved");
        if (host.length() + UrlPaths.link(path).length() > MAX_BYTES) throw tooLong();
        if (!path.contains("{") && !path.contains("}")) return new PageUrl(host, path, null, "");
        Matcher parts = PLACEHOLDER.matcher(path);
        if (!parts.matches()) throw refusal(text, "braces must enclose one placeholder, as in /item/{product}.html");
        return new PageUrl(host, parts.group(1), parts.group(2), parts.group(3));
    }

    public boolean isPattern() {
        return kind != null;
    }

    public boolean isOn(String requestHost) {
        return host.isEmpty() || host.equals(requestHost);
    }

    /** A normal path that it answers. */
    public String somePath() {
        return isPattern() ? prefix + "{}" + suffix : prefix;
    }

    /** The id that this pattern binds in a normal path, or null if it does not match. */
    public @Nullable String idIn(String path) {
        int end = path.length() - suffix.length();
        if (end <= prefix.length() || !path.startsWith(prefix) || !path.endsWith(suffix)) return null;
        String piece = path.substring(prefix.length(), end);
        if (piece.indexOf('/') >= 0 || piece.lastIndexOf('%') > Math.max(piece.length() - 3, -1)) return null;
        String id = UrlPaths.decode(piece);
        return RecordId.isValid(id) ? id : null;
    }

    /** The path as it is written in a link, with the id in the placeholder's place. A literal URL ignores the id. */
    public String link(String id) {
        return UrlPaths.link(prefix) + (isPattern() ? UriUtils.encode(id, UTF_8) : "") + UrlPaths.link(suffix);
    }

    /** Whether both would answer the very same requests, as {@code /x/{product}} and {@code /x/{brand}} would. */
    public boolean competesWith(PageUrl other) {
        return isPattern() == other.isPattern()
                && host.equals(other.host)
                && prefix.equals(other.prefix)
                && suffix.equals(other.suffix);
    }

    /** Written out, as is {@link #equals}: every request looks several of these up, and a record's own are slower. */
    @Override
    public int hashCode() {
        return (host.hashCode() * 31 + prefix.hashCode()) * 31 + suffix.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof PageUrl url && competesWith(url) && Objects.equals(kind, url.kind));
    }

    @JsonValue
    @Override
    public String toString() {
        return (host.isEmpty() ? "" : "//" + host) + prefix + (isPattern() ? "{" + kind + "}" + suffix : "");
    }

    private static Refusal refusal(String text, String cause) {
        return Refusal.invalid("\"" + text + "\" cannot be a page's URL: " + cause + ".");
    }

    private static Refusal tooLong() {
        return Refusal.invalid("A page's URL can be at most " + MAX_BYTES + " bytes long, once escaped.");
    }
}
