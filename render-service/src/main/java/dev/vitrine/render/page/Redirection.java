package dev.vitrine.render.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.render.http.Body;
import dev.vitrine.render.http.CacheStatus;
import dev.vitrine.render.http.Caching;
import dev.vitrine.render.http.Reply;
import dev.vitrine.render.http.Request;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.HexFormat;

/** The answer for a URL that has moved. */
final class Redirection {
    private static final Body EMPTY =
            new Body(new Body.Description("text/plain; charset=utf-8", null, 0, ""), new byte[0], false);
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    /** For an explanation, which shows only the status. */
    static final Reply SOMEWHERE =
            new Reply(HttpResponseStatus.MOVED_PERMANENTLY, EMPTY, Caching.NONE, CacheStatus.NONE, "");

    private Redirection() {}

    /** Its lifetime is a page's: a browser would keep a 301 without one for ever, and the page could never move back. */
    static Reply to(PageUrl target, Request request, Caching caching) {
        var header = new StringBuilder("Location: ");
        if (!target.isOn(request.host())) header.append("//").append(target.host());
        header.append(target.link(""));
        if (!request.query().isEmpty()) {
            header.append('?');
            // The query goes on as it came, but for the bytes that a header cannot hold.
            for (byte b : request.query().getBytes(UTF_8)) {
                if (b > ' ' && b < 127) header.append((char) b);
                else header.append('%').append(HEX.toHexDigits(b));
            }
        }
        return new Reply(
                HttpResponseStatus.MOVED_PERMANENTLY,
                EMPTY,
                caching,
                CacheStatus.NONE,
                header.append("\r\n").toString());
    }
}
