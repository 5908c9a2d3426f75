package dev.vitrine.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProductHtmlTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "It's 1+1=2 @ home 🧦，纯棉！ Tom &amp; Jerry &amp;#39;",
                "<h2>Care</h2><ul><li><strong>Wash</strong> <em>cold</em></li></ul><ol start=\"3\"><li>Dry</li></ol>",
                "<table><tbody><tr><td colspan=\"2\" style=\"color:red\">S</td></tr></tbody></table>",
                "<a href=\"https://shop.example/a?b=1&amp;c=2\">More</a><img src=\"/a.png\" alt=\"A\" />",
                "<a href=\"mailto:help@shop.example\">Ask</a><img src=\"data:image/png;base64,AA+A\" />"
            })
    void ordinaryDescriptionsAreKeptAsTheyAre(String html) {
        assertThat(ProductHtml.sanitise(html)).isEqualTo(html);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a<script>go()</script>b | ab",
                "a<iframe src=//x.example></iframe><style>p{}</style>b | ab",
                "<img src=a.png onerror=go()> | <img src=\"a.png\" />",
                "<a href=\" JavaScript:go()\">a</a> | a",
                "<a href=\"data:text/html,x\">a</a> | a",
                "<p class=x id=y style=\"position:fixed\">a | <p>a</p>",
                "<form><input name=card>a</form> | a"
            })
    void whatRunsOrCoversThePageIsDropped(String html, String clean) {
        assertThat(ProductHtml.sanitise(html)).isEqualTo(clean);
    }

    @Provide
    Arbitrary<String> tagSoup() {
        return Arbitraries.of(
                        ("<p>|</p>|<b>|</b>|<a href='/x y' target=_blank>|</a>|<table>|</table>|<tr>|<td>|<li>|<ul>|</ul>"
                                        + "|<h2>|<pre>|\n|<select>|<svg>|<script>|</script>|<img src=a onerror=b>|<!--|-->|<|>"
                                        + "|\"|'|&|&lt;|&#x3c;|＜|{{|{|🧦|x|<span style='font-family:a b;color:#F00'>|<dd>|<video>"
                                        + "|<details>|<summary>|<caption>|<col>|<font color=red>|<ruby>|<rt>|<div>|</div>")
                                .split("\\|"))
                .list()
                .ofMaxSize(25)
                .map(pieces -> String.join("", pieces));
    }

    @Property(tries = 3000, seed = "1")
    void sanitisingTwiceChangesNothing(@ForAll("tagSoup") String html) {
        String clean = ProductHtml.sanitise(html);

        assertThat(ProductHtml.sanitise(clean)).isEqualTo(clean);
        assertThat(clean).doesNotContain("<script", "<svg").doesNotContainPattern("<[^>]* onerror=\"");
    }

    @Test
    void aSummaryIsTheWordsOnOneLine() {
        String html = "<h2>Tom &amp; Jerry</h2><p>So<b>ft</b>&nbsp;wool,<br>in red.</p><script>go()</script>";

        assertThat(ProductHtml.summary(html, 100)).isEqualTo("Tom & Jerry Soft wool, in red.");
        assertThat(ProductHtml.summary(html, 20)).isEqualTo("Tom & Jerry Soft…");
        assertThat(ProductHtml.summary("🧦".repeat(9), 4)).isEqualTo("🧦🧦🧦…");
    }
}
