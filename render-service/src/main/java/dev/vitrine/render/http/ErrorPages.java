package dev.vitrine.render.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.model.page.Site;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.util.HtmlUtils;

/** The pages for when there is no page. They need nothing else to be up. */
public final class ErrorPages {
    private static final String LAYOUT = layout();
    private static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");
    private static final String RETRY = "Retry-After: 2\r\n";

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
            RETRY);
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

    public static Reply failedPreview(String cause) {
        return page(HttpResponseStatus.INTERNAL_SERVER_ERROR, "This version fails to render", cause, "");
    }

    static Reply refusal(HttpResponseStatus status, String cause) {
        return page(status, status.reasonPhrase(), cause, "");
    }

    /** One of the three in a site's own words, and with its main menu. */
    public static Reply of(Site site, HttpResponseStatus status, Site.ErrorPage error) {
        String menu = site.menus().getOrDefault("main", List.of()).stream()
                .map(link -> "<a href=\"" + escape(link.url()) + "\">" + escape(link.label()) + "</a>")
                .collect(Collectors.joining());
        return page(status, site, error, menu, status.equals(UNAVAILABLE.status()) ? RETRY : "");
    }

    private static String escape(String text) {
        return HtmlUtils.htmlEscape(text, "UTF-8");
    }

    private static Reply page(HttpResponseStatus status, String title, String text, String headers) {
        return page(status, null, new Site.ErrorPage(title, text, "", null), "", headers);
    }

    private static Reply page(
            HttpResponseStatus status, @Nullable Site site, Site.ErrorPage error, String menu, String headers) {
        Map<String, String> slots = Map.of(
                "language", site == null ? "en" : escape(site.language()),
                "code",
                        status.codeAsText()
                                + (site == null || site.title().isEmpty() ? "" : " · " + escape(site.title())),
                "title", escape(error.title()),
                "text", escape(error.text()),
                "homeUrl", site == null ? "/" : escape(site.url().link("")),
                "home", error.home().isEmpty() ? "Go to the home page" : escape(error.home()),
                "menu", menu.isEmpty() ? "" : "<nav>" + menu + "</nav>");
        byte[] html = SLOT.matcher(LAYOUT)
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))))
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
