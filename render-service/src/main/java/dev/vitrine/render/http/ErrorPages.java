package dev.vitrine.render.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.util.HtmlUtils;

/** The pages for when there is no page. They need nothing else to be up. */
public final class ErrorPages {
    private static final String LAYOUT = layout();

    public static final Reply NOT_FOUND = page(
            HttpResponseStatus.NOT_FOUND,
            "Page not found",
            "There is no page at this address. It may have moved, or the link may be wrong.",
            "");
    public static final Reply GONE = page(HttpResponseStatus.GONE, "No longer here", "This page has been removed.", "");
    public static final Reply UNAVAILABLE = page(
            HttpResponseStatus.SERVICE_UNAVAILABLE,
            "Back in a moment",
            "This page cannot be shown just now. Please try again shortly.",
            "Retry-After: 2\r\n");
    public static final Reply NO_PREVIEW = page(
            HttpResponseStatus.FORBIDDEN,
            "This preview is closed",
            "The link has expired, or is not for this page. Ask for a new one.",
            "");
    static final Reply NOT_ALLOWED = page(
            HttpResponseStatus.METHOD_NOT_ALLOWED,
            "Method not allowed",
            "Pages answer GET and HEAD.",
            "Allow: GET, HEAD\r\n");

    private ErrorPages() {}

    static Reply refusal(HttpResponseStatus status, String cause) {
        return page(status, status.reasonPhrase(), cause, "");
    }

    private static Reply page(HttpResponseStatus status, String title, String text, String headers) {
        byte[] html = LAYOUT.replace("{code}", status.codeAsText())
                .replace("{title}", title)
                .replace("{text}", HtmlUtils.htmlEscape(text, "UTF-8"))
                .getBytes(UTF_8);
        var body = new Body(new Body.Description("text/html; charset=utf-8", null, 0, headers), html, false);
        return new Reply(status, body, Caching.NONE, CacheStatus.NONE, "");
    }

    private static String layout() {
        try {
            return new ClassPathResource("error.html", ErrorPages.class).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
