package dev.vitrine.model.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutesTest {
    private final Routes routes = Routes.fromFields(new Routes(
                    urls(
                            "/sale",
                            "//m.example/sale",
                            "/item/{product}.html",
                            "/item/gift.html",
                            "/{category}",
                            "//m.example/p/{product}",
                            "/p/{product}"),
                    urls("/item/soon.html", "/new"))
            .toFields());

    @ParameterizedTest
    @CsvSource({
        "www.example, /sale, /sale,",
        "m.example, /sale, //m.example/sale,",
        "m.example, /item/gift.html, /item/gift.html,",
        "www.example, /item/007.html, /item/{product}.html, 007",
        "www.example, /item/soon.html, /item/{product}.html, soon",
        "m.example, /p/1, //m.example/p/{product}, 1",
        "www.example, /lamps, /{category}, lamps"
    })
    void theMostSpecificReleasedPageAnswers(String host, String path, String page, String id) {
        assertThat(routes.match(host, path)).isEqualTo(new Routes.Match(PageUrl.parse(page), id));
    }

    @Test
    void aPlaceholderStaysWithinOneSegmentAndIsNeverEmpty() {
        assertThat(routes.match("", "/item/a/b.html")).isNull();
        assertThat(routes.match("", "/item/.html")).isNull();
        assertThat(routes.match("", "/item/" + "x".repeat(256) + ".html")).isNull();
    }

    @Test
    void aPreviewAlsoFindsWhatIsNotReleased() {
        assertThat(routes.matchPreview("", "/item/soon.html").url()).hasToString("/item/soon.html");
        assertThat(routes.matchPreview("", "/sale").url()).hasToString("/sale");
    }

    @Test
    void cardsLinkToTheHostsOwnPatternOrElseTheShortest() {
        assertThat(routes.patternFor("product", "m.example")).hasToString("//m.example/p/{product}");
        assertThat(routes.patternFor("product", "www.example")).hasToString("/p/{product}");
        assertThat(routes.patternFor("brand", "www.example")).isNull();
    }

    private static List<PageUrl> urls(String... texts) {
        return Stream.of(texts).map(PageUrl::parse).toList();
    }
}
