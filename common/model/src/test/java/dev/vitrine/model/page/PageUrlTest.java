package dev.vitrine.model.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.model.Key;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageUrlTest {
    @ParameterizedTest
    @CsvSource({
        "/sale/, /sale",
        "/a//b/./c/../d, /a/b/d",
        "/../.., /",
        "/%E4%BF%83%e9%94%80, /促销",
        "/%2e%2E/x, /x",
        "/a%2fb%3f, /a%2Fb%3F",
        "/Sale, /Sale",
        "//M.Shop.Example.:443/sale, //m.shop.example/sale",
        "//m.shop.example, //m.shop.example/",
        "/item/%7Bproduct%7D.html, /item/{product}.html"
    })
    void everySpellingHasOneNormalForm(String spelled, String normal) {
        assertThat(PageUrl.parse(spelled)).hasToString(normal).isEqualTo(PageUrl.parse(normal));
    }

    @ParameterizedTest
    @CsvSource({
        "sale, must begin with /",
        "https://shop.example/sale, must begin with /",
        "/sale?x=1, query",
        "/_/live, reserved",
        "/x/../%5F/a, reserved",
        "/50%, two hex digits",
        "/%ff, not UTF-8",
        "/a%0Ab, control character",
        "/{a}/{b}, one placeholder",
        "/{}, one placeholder",
        "///sale, host name"
    })
    void whatCannotBeAPageIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> PageUrl.parse(text))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theLimitCountsTheUrlAsABrowserSendsIt() {
        assertThat(PageUrl.parse("/" + "a".repeat(4095)).prefix()).hasSize(4096);
        assertThatThrownBy(() -> PageUrl.parse("/" + "促".repeat(500))).hasMessageContaining("4096");
    }

    @Property(seed = "1")
    void aLinkToAnyIdLeadsBackToIt(@ForAll("texts") String id) {
        PageUrl pattern = PageUrl.parse("/商品/{product}.html");
        assertThat(pattern.idIn(UrlPaths.normalise(pattern.link(id)))).isEqualTo(id);
        assertThat(Key.parse(new Key.Views(new RecordId("product", id)).text()))
                .isEqualTo(new Key.Views(new RecordId("product", id)));
    }

    @Property(seed = "2")
    void normalisingTwiceChangesNothing(@ForAll("texts") String text) {
        String once = UrlPaths.normalise("/" + text.replace("%", "%25"));
        assertThat(UrlPaths.normalise(once)).isEqualTo(once);
        assertThat(UrlPaths.normalise(UrlPaths.link(once))).isEqualTo(once);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("/", ".", "..", "%", "%2F", "?", "#", "{", "}", ":", " ", "+", "a", "7", "促", "🎁")
                .list()
                .ofMinSize(1)
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }
}
