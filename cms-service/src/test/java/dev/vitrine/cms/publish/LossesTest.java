package dev.vitrine.cms.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LossesTest {
    private static final Map<String, Object> MODEL =
            Map.of("product", Map.of("title", "Mug & cup", "images", List.of(Map.of("alt", "A blue mug"))));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <p>Mug &amp; cup</p>                     | <b>Other</b>                  | product.title
            <img alt="A blue mug">                   | <img>                         | product.images[].alt
            <title>Mug</title><h1>Mug</h1>           | <title>Mug</title><h1> </h1>  | <h1>
            <p class="price">$4.00</p>               | <p class="price"></p>         | <p class="price">
            <a href="/x">x</a>                       | <a href="">x</a>              | <a href>
            <p>Cart</p>                              | <p>??kart_zh_CN??</p>         | #{kart}
            """)
    void whatIsNoLongerShownIsNamed(String before, String after, String field) {
        assertThat(Losses.between(before, after, MODEL)).containsOnlyKeys(field);
    }

    @Test
    void newMarkupAroundTheSameValuesLosesNothing() {
        assertThat(Losses.between(
                        "<h1>Mug &amp; cup</h1><i></i>", "<h2><b>Mug &amp; cup</b></h2><i></i><i></i>", MODEL))
                .isEmpty();
    }
}
