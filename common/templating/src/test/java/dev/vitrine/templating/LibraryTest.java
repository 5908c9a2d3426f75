package dev.vitrine.templating;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a plan asks its library for is what a snapshot must hold. */
class LibraryTest {
    private static Shelf withAssets(String page) {
        return Shelf.of(page)
                .asset("css/shop.css", "/a/1/shop.css")
                .asset("my logo.svg", "/a/2/logo.svg")
                .asset("50%.png", "/a/3.png?h=1");
    }

    @Test
    void onlyWhatCanBeRenderedIsAskedForAndEachOnce() {
        Shelf shelf = withAssets("""
                <p th:if="${a}"><i th:replace="~{parts :: used}"/></p><i th:replace="~{parts :: used}"/>
                <p th:remove="all"><i th:replace="~{mock}"/><img th:src="@{/assets/mock.png}"></p>
                <p th:insert="${a} ? ~{one} : ~{two}"></p>""")
                .and(
                        "parts",
                        "<link th:fragment='used' th:href='@{/assets/css/shop.css}'><i th:fragment='unused' th:insert='~{other}'/>")
                .and("one", "1")
                .and("two", "2");

        shelf.compile();

        assertThat(shelf.asked).containsExactly("page", "parts", "asset css/shop.css", "one", "two");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            @{/assets/css/shop.css} → /a/1/shop.css
            @{~/assets/css/shop.css} → /a/1/shop.css
            @{/assets/css/shop.css?v=1#top} → /a/1/shop.css?v=1#top
            @{/assets/my%20logo.svg#cart(size=${n})} → /a/2/logo.svg?size=2#cart
            @{'/assets/my logo.svg'} → /a/2/logo.svg
            @{/assets/50%.png?v=1} → /a/3.png?h=1&v=1
            @{${named}} → /a/1/shop.css
            ${n} ? @{/assets/css/shop.css} : '' → /a/1/shop.css
            @{${fromData}} → /assets/as/is
            """)
    void anAssetsLinkIsFrozen(String link, String url) {
        assertThat(withAssets("<th:block th:with=\"named='/assets/css/shop.css'\" th:utext=\"" + link + "\"/>")
                        .render("{n: 2, fromData: '/assets/as/is'}"))
                .isEqualTo(url);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@{|/assets/${a}|}",
                "@{/assets/{a}(a=${a})}",
                "@{'/assets/' + ${a}}",
                "@{${'/assets/' + a}}",
                "@{${a} ? '/assets/a' : '/b'}",
                "@{${a} ?: '/assets/a'}"
            })
    void aComputedAssetIsRefused(String link) {
        assertThat(withAssets("<img th:src=\"" + link + "\">").refusal().reason())
                .startsWith("the path of an asset cannot be computed");
    }

    @Test
    void whatIsMissingIsNamedWhereItIsUsed() {
        assertThat(withAssets("\n<img th:src='@{/assets/b.png}'>").refusal())
                .hasMessage("Template page, line 2, column 6: there is no asset 'b.png'");
        assertThat(new Shelf().refusal())
                .hasMessage("Template page, line 1, column 1: there is no template named 'page'");
    }
}
