package dev.vitrine.cms.site;

import dev.vitrine.cms.Zones;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Site;
import java.text.MessageFormat;
import java.util.Currency;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Refuses a site that a page could not be rendered with. Each refusal names its {@code field}. */
final class SiteCheck {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]{0,63}");
    private static final Pattern LINK = Pattern.compile("(?i)(?:[/#]|https?://|mailto:|tel:)\\P{Cntrl}*");
    private static final Set<String> STATUSES = Set.of("404", "410", "503");
    private static final int MAX_TEXT = 8192;

    private SiteCheck() {}

    static void check(String name, Site site) {
        require(isName(name), "name", "A site's name is up to 64 small letters, digits, _ and -, as in en or de-ch.");
        require(!site.url().isPattern(), "url", "A site's URL cannot have a placeholder.");
        require(
                isLanguage(site.language()),
                "language",
                "\"" + site.language() + "\" is not a language tag, such as en, de-CH or zh-CN.");
        require(
                Currency.getAvailableCurrencies().stream()
                        .anyMatch(known -> known.getCurrencyCode().equals(site.currency())),
                "currency",
                "\"" + site.currency() + "\" is not a currency's code, such as USD or CNY.");
        var _ = Zones.parse(site.timeZone(), "timeZone");
        site.texts().forEach(SiteCheck::checkText);
        site.menus().forEach(SiteCheck::checkMenu);
        site.errors().forEach(SiteCheck::checkError);
    }

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    private static boolean isLanguage(String tag) {
        try {
            int letters = new Locale.Builder()
                    .setLanguageTag(tag)
                    .build()
                    .getLanguage()
                    .length();
            return letters == 2 || letters == 3;
        } catch (IllformedLocaleException _) {
            return false;
        }
    }

    private static void checkText(String key, String text) {
        String field = "texts." + key;
        require(!key.isBlank() && text != null, field, "Each text needs a key and a value.");
        require(text.length() <= MAX_TEXT, field, "The text " + key + " is longer than " + MAX_TEXT + " characters.");
        try {
            var _ = new MessageFormat(text, Locale.ROOT);
        } catch (IllegalArgumentException e) {
            throw refusal(
                    field,
                    "The text %s cannot be filled in (%s). Write {0} for a value, and '{' for a brace."
                            .formatted(key, e.getMessage()));
        }
        require(
                text.contains("{") || !text.replace("''", "").contains("'"),
                field,
                "The apostrophe in the text " + key + " would not be shown. Write ’ or '' instead.");
    }

    private static void checkMenu(String menu, List<Site.Link> links) {
        require(!menu.isBlank() && links != null, "menus." + menu, "Each menu needs a name and a list of links.");
        for (int i = 0; i < links.size(); i++) {
            Site.Link link = links.get(i);
            String field = "menus." + menu + "." + i;
            String place = "Link " + (i + 1) + " of the menu " + menu;
            require(link != null && link.label() != null && !link.label().isBlank(), field, place + " needs a label.");
            require(
                    link.url() != null && LINK.matcher(link.url()).matches(),
                    field,
                    place + " must begin with /, #, https://, http://, mailto: or tel:.");
        }
    }

    private static void checkError(String status, Site.ErrorPage error) {
        String field = "errors." + status;
        require(STATUSES.contains(status), field, "The error pages are 404, 410 and 503, not " + status + ".");
        require(error != null && !error.title().isBlank(), field, "The " + status + " page needs a title.");
        if (!(error.page() instanceof PageUrl page)) return;
        require(!status.equals("503"), field, "The 503 page cannot be another page: it is shown when pages cannot be.");
        require(!page.isPattern(), field, "The page for " + status + " cannot have a placeholder.");
    }

    private static void require(boolean holds, String field, String message) {
        if (!holds) throw refusal(field, message);
    }

    private static Refusal refusal(String field, String message) {
        return Refusal.invalid(message).with("field", field);
    }
}
