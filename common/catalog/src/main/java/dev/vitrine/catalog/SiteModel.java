package dev.vitrine.catalog;

import dev.vitrine.model.Json;
import dev.vitrine.model.page.Site;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A site as a render needs it, worked out once for all its pages. {@code variable} is what templates know as {@code site}. */
public record SiteModel(Map<String, @Nullable Object> variable, Locale locale, ZoneId zone, Map<String, String> texts) {
    public static SiteModel of(String name, Site site) {
        Map<String, @Nullable Object> variable = Json.readObject(Json.write(site));
        variable.keySet().removeAll(Set.of("texts", "errors"));
        String home = site.url().link("");
        variable.put("name", name);
        variable.put("url", home);
        variable.put("prefix", home.equals("/") ? "" : home);
        return new SiteModel(
                variable, Locale.forLanguageTag(site.language()), ZoneId.of(site.timeZone()), site.texts());
    }
}
