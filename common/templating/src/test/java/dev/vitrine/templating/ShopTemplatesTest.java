package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Templates as a Thymeleaf user writes them are accepted, and render as they do there. */
class ShopTemplatesTest {
    static final Map<String, String> TEXTS =
            Map.of("footer", "© {0}", "add", "Add to cart", "gone", "Sold out", "related", "Goes well with");

    private static final List<String> NAMES =
            List.of("layout", "parts", "sections/hero", "sections/floor", "home", "product");

    static Shelf shelf(String page) {
        var shelf = new Shelf();
        for (String name : NAMES) {
            try (var file = ShopTemplatesTest.class.getResourceAsStream("/shop/" + name + ".html")) {
                shelf.and(name, new String(file.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shelf.and("page", shelf.templates.get(page));
    }

    static Scope scope() {
        String cards =
                IntStream.range(0, 12).mapToObj(ShopTemplatesTest::card).collect(Collectors.joining(",", "[", "]"));
        Map<String, Object> variables = Shelf.json("""
                {site: {name: 'Pots & Pans', accent: 'teal', menu: [
                   {name: 'Kitchen', url: '/c/kitchen', children: [
                     {name: 'Knives', url: '/c/knives', children: [{name: 'Bread', url: '/c/bread'}]}]},
                   {name: 'Sale', url: '/sale'}]},
                 page: {title: 'Home', sections: [
                   {type: 'hero', heading: 'Spring <sale>', image: '/img/hero.svg', link: {url: '/sale'}},
                   {type: 'floor', heading: 'New', items: %s}, {type: 'floor', heading: 'Soon', items: []}, {type: 'video'}]},
                 product: {id: 'a/1', title: ' Kettle </script> 水壶 ', price: 19.90, compareAtPrice: 1299, stock: 3, tags: 'steel,gift',
                   images: [{url: '/img/1.svg'}, {url: '/img/2.svg'}], specs: {Colour: 'Red', Volume: 1.70}, intro: '<p>Boils.</p>'},
                 related: %s}
                """.formatted(cards, cards));
        return new Scope(variables, Locale.US, ZoneOffset.UTC, TEXTS);
    }

    private static String card(int i) {
        return "{id: 'p%d', title: 'Cast iron pan, size %d, with a lid', price: %d.50, compareAtPrice: %s, stock: %d, rating: %d, images: [{url: '/img/p%d.svg'}]}"
                .formatted(i, i, 10 + i, i % 3 == 0 ? "40.00" : "null", i % 4, i % 6, i);
    }

    @ParameterizedTest
    @ValueSource(strings = {"home", "product"})
    void aPageRendersAsInThymeleaf(String page) {
        Shelf shelf = shelf(page);
        String expected = new String(new Stock().with(shelf.templates, TEXTS).render("page", scope()), UTF_8);

        assertThat(shelf.output(scope()).toString())
                .isEqualTo(expected)
                .contains("<a href=\"/c/bread\">Bread</a>", "/item/p3.html?from=floor", "<b>$13.50</b>", "Sold out");
    }

    @Test
    void everyFileCompilesOnItsOwnAsWhenItIsSaved() {
        for (String name : NAMES)
            assertThat(shelf(name).compile().mayRead("unused")).isFalse();
    }

    @Test
    void aFragmentMayLeaveASelectorOrASwitchToItsCaller() {
        var parts = "<div th:fragment='f'><p th:replace='~{::#own}'></p><i th:case='1'>one</i></div>";

        assertThat(Shelf.of(parts).failure("{}").reason()).isEqualTo("nothing matches ~{::#own}");
        assertThat(Shelf.of("<b th:switch='1'><p th:replace='~{parts :: f}'/></b><u id='own' th:remove='tag'>x</u>")
                        .and("parts", parts)
                        .render("{}"))
                .isEqualTo("<b><div>x<i>one</i></div></b>x");
    }

    @Test
    void onePlanServesManyThreads() throws Exception {
        Plan plan = shelf("home").compile();
        String expected = shelf("home").output(scope()).toString();
        Callable<Set<String>> renders = () -> {
            var out = new Output();
            var pages = new HashSet<String>();
            for (int i = 0; i < 50; i++) {
                plan.render(scope(), out);
                pages.add(out.toString());
            }
            return pages;
        };
        try (var pool = Executors.newFixedThreadPool(4)) {
            for (var pages : pool.invokeAll(Collections.nCopies(4, renders)))
                assertThat(pages.get()).containsExactly(expected);
        }
    }
}
