package dev.vitrine.render.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.UrlPaths;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.InetSocketAddress;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a shopper asks for.
 *
 * @param host in its normal form, as is the path
 * @param query without its question mark
 */
public record Request(String host, String path, String query, HttpHeaders headers, InetSocketAddress client) {
    private static final Pattern ABSOLUTE = Pattern.compile("(?i)https?://([^/?]*)(.*)");

    /** Refuses a target that is not a URL. */
    public static Request parse(String target, HttpHeaders headers, InetSocketAddress client) {
        String authority = headers.get(HttpHeaderNames.HOST, "");
        String rest = asUtf8(target);
        if (!rest.startsWith("/")) {
            Matcher absolute = ABSOLUTE.matcher(rest);
            if (!absolute.matches()) throw Refusal.invalid("The request's target is not a URL.");
            authority = absolute.group(1);
            rest = "/" + absolute.group(2);
        }
        int mark = rest.indexOf('?');
        String path = UrlPaths.normalise(mark < 0 ? rest : rest.substring(0, mark));
        return new Request(UrlPaths.host(authority), path, mark < 0 ? "" : rest.substring(mark + 1), headers, client);
    }

    /** The first value of a query parameter. The others are not decoded, so a broken tracking code breaks nothing. */
    public @Nullable String parameter(String name) {
        if (!query.contains(name)) return null;
        for (String pair : query.split("&", -1)) {
            if (!pair.startsWith(name + "=")) continue;
            try {
                return QueryStringDecoder.decodeComponent(pair.substring(name.length() + 1));
            } catch (IllegalArgumentException e) {
                throw Refusal.invalid("The parameter " + name + " has a broken escape.");
            }
        }
        return null;
    }

    public boolean acceptsGzip() {
        String accepted = headers.get(HttpHeaderNames.ACCEPT_ENCODING);
        if (accepted == null) return false;
        if (accepted.equals("gzip") || accepted.startsWith("gzip,")) return true;
        boolean any = false;
        for (String choice : accepted.toLowerCase(Locale.ROOT).split(",", -1)) {
            String[] parts = choice.split(";", 2);
            boolean wanted = parts.length == 1 || !parts[1].matches("\\s*q\\s*=\\s*0(\\.0*)?\\s*");
            if (parts[0].strip().equals("gzip")) return wanted;
            if (parts[0].strip().equals("*")) any = wanted;
        }
        return any;
    }

    /** Netty gives the request line one character a byte, and some clients send UTF-8 in it unescaped. */
    private static String asUtf8(String target) {
        for (int i = 0; i < target.length(); i++) {
            if (target.charAt(i) > 127) return new String(target.getBytes(ISO_8859_1), UTF_8);
        }
        return target;
    }
}
