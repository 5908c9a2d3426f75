package dev.vitrine.bench.workload;

import dev.vitrine.bench.load.Tools;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * A product page of about 40 KB, once for Thymeleaf and once as straight-line Lua. As on a large shop's page, about
 * three quarters of it is the same for every product: styles, menus and the footer, which are made here from the seed.
 */
public final class ProductPage {
    public static final String NOTICE = "Free delivery on orders over $50";

    private final Map<String, String> constants;

    public ProductPage(long seed) {
        var words = new Words(new SplittableRandom(seed));
        constants = Map.of(
                "notice", NOTICE,
                "styles", words.repeat(85, () -> style(words)),
                "menu", words.repeat(17, () -> links(words, "menu", 16)),
                "help",
                        words.repeat(
                                12,
                                () -> "<details><summary>" + words.phrase(4, 8) + "?</summary><p>" + words.sentence()
                                        + " " + words.sentence() + "</p></details>\n"),
                "footer", words.repeat(6, () -> links(words, "footer", 9)));
    }

    public String thymeleaf() {
        return Tools.resource(ProductPage.class, "page.html", constants);
    }

    public String lua() {
        return Tools.resource(ProductPage.class, "page.lua", constants);
    }

    private static String style(Words words) {
        return ".%s { margin: %dpx auto; padding: 0 %dpx; color: #%s; font-size: %dpx }\n"
                .formatted(
                        words.slug(), words.between(0, 32), words.between(0, 24), words.hex(6), words.between(11, 28));
    }

    private static String links(Words words, String place, int count) {
        return "<section class=\"%s-group\"><h3>%s</h3><ul>\n%s</ul></section>\n"
                .formatted(
                        place,
                        words.phrase(1, 2),
                        words.repeat(
                                count,
                                () -> "<li><a class=\"%s-link\" href=\"/c/%s\">%s</a></li>\n"
                                        .formatted(place, words.slug(), words.phrase(1, 3))));
    }
}
