package dev.vitrine.model.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SitesAndRedirectsTest {
    private static final List<SiteMap.Root> SITES = List.of(
            new SiteMap.Root("en", url("/")),
            new SiteMap.Root("zh", url("/zh")),
            new SiteMap.Root("hk", url("/zh/hk")),
            new SiteMap.Root("de", url("//de.example/")));

    @ParameterizedTest
    @CsvSource({
        "a.example, /, en, /products/{product}.html",
        "a.example, /zhou, en, /products/{product}.html",
        "a.example, /zh, zh, /zh/p/{product}",
        "a.example, /zh/sale, zh, /zh/p/{product}",
        "a.example, /zh/hk/sale, hk, /zh/p/{product}",
        "de.example, /zh/sale, de, //de.example/artikel/{product}"
    })
    void aRequestGetsItsSiteAndLinksWithinIt(String host, String path, String site, String productPages) {
        var patterns =
                List.of(url("/products/{product}.html"), url("/zh/p/{product}"), url("//de.example/artikel/{product}"));
        var routes = Routes.fromFields(new Routes(patterns, List.of(), List.of(), SITES).toFields());

        assertThat(routes.around(host, path)).isEqualTo(new Surroundings(site, url(productPages)));
    }

    @Test
    void aChainThroughAPatternIsOneStep() {
        var routes = routes(List.of("/p/{product}"), "/mug", "/item/促销.html", "/item/{product}.html", "/p/{product}");

        assertThat(routes.destination(routes.match("", "/mug"), "")).isEqualTo(url("/p/促销"));
        assertThat(routes.circle()).isNull();
    }

    @Test
    void aLiteralRedirectWinsOverAPatternAndAPageOverBoth() {
        var routes = routes(List.of("/p/{product}", "/sale"), "/p/old", "/p/new", "/sale", "/x", "/p/{brand}", "/x");

        assertThat(routes.match("", "/p/old").movedTo()).isEqualTo(url("/p/new"));
        assertThat(routes.match("", "/p/new").movedTo()).isNull();
        assertThat(routes.match("", "/sale").movedTo()).isNull();
    }

    @Test
    void aCircleThroughAPatternIsFound() {
        assertThat(routes(List.of(), "/a/1", "/b/1", "/b/{product}", "/a/{product}")
                        .circle())
                .isEqualTo(url("/a/1"));
        assertThat(routes(List.of(), "/a/{product}", "/a/x{product}").circle()).isNotNull();
    }

    @Property(seed = "6", tries = 200)
    void aDestinationNeverRedirectsAgain(@ForAll @Size(6) List<@IntRange(max = 8) Integer> targets) {
        List<Redirect> redirects = IntStream.range(0, targets.size())
                .filter(from -> from != targets.get(from))
                .mapToObj(from -> new Redirect(url("/" + from), url("/" + targets.get(from))))
                .toList();
        var routes = new Routes(List.of(), List.of(), redirects, List.of());

        for (Redirect redirect : redirects) {
            PageUrl end = routes.destination(routes.match(redirect.from()), "");
            if (end == null) assertThat(routes.circle()).isNotNull();
            else assertThat(routes.match(end)).isNull();
        }
    }

    private static Routes routes(List<String> pages, String... pairs) {
        List<Redirect> redirects = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) redirects.add(new Redirect(url(pairs[i]), url(pairs[i + 1])));
        return new Routes(pages.stream().map(PageUrl::parse).toList(), List.of(), redirects, List.of());
    }

    private static PageUrl url(String text) {
        return PageUrl.parse(text);
    }
}
