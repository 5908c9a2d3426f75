package dev.vitrine.render.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.handler.codec.DateFormatter;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Bytes in one content coding, with their headers ready to send. */
public final class Body {
    /**
     * What a body is, whatever its coding.
     *
     * @param tag names the content, the same on every node; null for an answer that is never revalidated
     * @param modifiedSecond 0 for none
     * @param headers more lines, each ending in CRLF. None may hold a user's text
     */
    public record Description(String mediaType, @Nullable String tag, long modifiedSecond, String headers) {}

    final byte[] bytes;
    /** The headers, of which the first {@link #repeatedLength} bytes are those that a 304 repeats. */
    final byte[] headers;

    final int repeatedLength;
    final long modifiedSecond;
    private final @Nullable String quotedTag;

    public Body(Description description, byte[] bytes, boolean gzip) {
        this.bytes = bytes;
        this.modifiedSecond = description.modifiedSecond();
        this.quotedTag = description.tag() == null ? null : '"' + description.tag() + (gzip ? "-gz\"" : "\"");
        var text = new StringBuilder(256).append(description.headers());
        // Weak, since the bytes differ once a page has been compressed again.
        if (quotedTag != null)
            text.append("Vary: Accept-Encoding\r\nETag: W/").append(quotedTag).append("\r\n");
        if (modifiedSecond != 0)
            text.append("Last-Modified: ").append(date(modifiedSecond)).append("\r\n");
        this.repeatedLength = text.length();
        text.append("Content-Type: ").append(description.mediaType());
        text.append(gzip ? "\r\nContent-Encoding: gzip" : "");
        this.headers = text.append("\r\nContent-Length: ")
                .append(bytes.length)
                .append("\r\n")
                .toString()
                .getBytes(ISO_8859_1);
    }

    public byte[] bytes() {
        return bytes;
    }

    public int weight() {
        return bytes.length + headers.length + 150;
    }

    /** A date counts only if it is the very same, since a rollback moves it backwards. */
    boolean isHeldBy(HttpHeaders request) {
        if (quotedTag == null) return false;
        String tags = request.get(HttpHeaderNames.IF_NONE_MATCH);
        if (tags != null) return tags.contains(quotedTag) || tags.equals("*");
        String since = request.get(HttpHeaderNames.IF_MODIFIED_SINCE);
        return since != null && modifiedSecond != 0 && since.equals(date(modifiedSecond));
    }

    @SuppressWarnings("JavaUtilDate") // Netty's formatter is several times as fast as java.time's.
    static String date(long second) {
        return DateFormatter.format(new Date(second * 1000));
    }
}
