package dev.vitrine.model.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Collectors;
import org.springframework.web.util.UriUtils;

/**
 * The one normal form of hosts and paths, for pages and for requests.
 *
 * <p>A normal path has no empty or dot segments and no trailing slash. It is decoded text, except that {@code % / ? #}
 * stay escaped where they are data, so normalising twice changes nothing.
 */
public final class UrlPaths {
    private UrlPaths() {}

    /** Lower case, without the port or a final dot. */
    public static String host(String authority) {
        int colon = authority.lastIndexOf(':');
        int end = colon > authority.lastIndexOf(']') ? colon : authority.length();
        if (end > 0 && authority.charAt(end - 1) == '.') end--;
        return authority.substring(0, end).toLowerCase(Locale.ROOT);
    }

    /** The normal form of a path that begins with a slash and has no query. */
    public static String normalise(String path) {
        if (isPlainlyNormal(path)) return path;
        Deque<String> segments = new ArrayDeque<>();
        for (String raw : path.split("/", -1)) {
            String segment = decode(raw);
            switch (segment) {
                case "", "." -> {}
                case ".." -> segments.pollLast();
                default -> segments.add(escapeDelimiters(segment));
            }
        }
        return "/" + String.join("/", segments);
    }

    /** The text that a piece of a path stands for. */
    public static String decode(String piece) {
        if (piece.indexOf('%') < 0) return piece;
        byte[] source = piece.getBytes(UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(source.length);
        for (int at = 0; at < source.length; at += source[at] == '%' ? 3 : 1) {
            bytes.put(source[at] == '%' ? escapedByte(source, at) : source[at]);
        }
        try {
            return UTF_8.newDecoder().decode(bytes.flip()).toString();
        } catch (CharacterCodingException e) {
            throw Refusal.invalid("The escapes in \"" + piece + "\" are not UTF-8.");
        }
    }

    /** A normal path as it is written in a link. */
    public static String link(String normal) {
        return Arrays.stream(normal.split("/", -1))
                .map(segment -> UriUtils.encodePathSegment(decode(segment), UTF_8))
                .collect(Collectors.joining("/"));
    }

    private static byte escapedByte(byte[] source, int at) {
        if (at + 2 >= source.length || !HexFormat.isHexDigit(source[at + 1]) || !HexFormat.isHexDigit(source[at + 2])) {
            throw Refusal.invalid("A % in a URL needs two hex digits after it. Write a percent sign as %25.");
        }
        return (byte) (HexFormat.fromHexDigit(source[at + 1]) << 4 | HexFormat.fromHexDigit(source[at + 2]));
    }

    private static String escapeDelimiters(String segment) {
        return segment.replace("%", "%25")
                .replace("/", "%2F")
                .replace("?", "%3F")
                .replace("#", "%23");
    }

    private static boolean isPlainlyNormal(String path) {
        char previous = 0;
        for (int i = 0; i < path.length(); i++) {
            char c = path.charAt(i);
            if (c == '%' || c == '?' || c == '#' || (previous == '/' && (c == '/' || c == '.'))) return false;
            previous = c;
        }
        return previous != '/' || path.length() == 1;
    }
}
