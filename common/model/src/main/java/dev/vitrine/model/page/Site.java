package dev.vitrine.model.page;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the pages under one host or path prefix share: the hash {@code site:{name}}. It is joined at render time, so a
 * change needs no page to be published again.
 *
 * @param url where it begins: {@code /}, {@code /zh} or {@code //cn.shop.example/}
 * @param title the shop's name, as shoppers read it
 * @param texts the answers to {@code #{key}}
 * @param errors by status: 404, 410 and 503
 */
public record Site(
        PageUrl url,
        String title,
        String language,
        String currency,
        String timeZone,
        Map<String, String> texts,
        Map<String, List<Link>> menus,
        String footer,
        Map<String, ErrorPage> errors) {
    private static final String FIELD = "site";

    public record Link(String label, String url) {}

    /**
     * An error in the site's own words, which a node can show with nothing else up.
     *
     * @param home the label of the link to the home page
     * @param page a released page to show instead, for as long as it can be rendered
     */
    public record ErrorPage(
            String title,
            String text,
            String home,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            PageUrl page) {
        public ErrorPage {
            title = requireNonNullElse(title, "");
            text = requireNonNullElse(text, "");
            home = requireNonNullElse(home, "");
        }
    }

    public Site {
        if (url == null) throw Refusal.invalid("A site needs \"url\": /, a prefix such as /zh, or //host/.");
        title = requireNonNullElse(title, "");
        language = requireNonNullElse(language, "en");
        currency = requireNonNullElse(currency, "USD");
        timeZone = requireNonNullElse(timeZone, "UTC");
        texts = requireNonNullElse(texts, Map.of());
        menus = requireNonNullElse(menus, Map.of());
        footer = requireNonNullElse(footer, "");
        errors = requireNonNullElse(errors, Map.of());
    }

    /** Empty if there is no such site. */
    public static Optional<Site> fromFields(Map<String, byte[]> fields) {
        return Optional.ofNullable(fields.get(FIELD)).map(json -> Json.read(json, Site.class));
    }

    public Map<String, byte[]> toFields() {
        return Map.of(FIELD, Json.write(this));
    }
}
