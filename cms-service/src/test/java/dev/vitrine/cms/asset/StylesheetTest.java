package dev.vitrine.cms.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StylesheetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a{b:url(x.png)}                                    | a{b:url("<x.png>")}
            a{b:URL(  'x.png' )}                               | a{b:URL(  "<x.png>" )}
            @import "a.css";@import url(b.css) print;          | @import "<a.css>";@import url("<b.css>") print;
            @import/* c */'a.css';a{content:"b.css"}           | @import/* c */"<a.css>";a{content:"b.css"}
            /* url(x) */*{a:url(y)}                            | /* url(x) */*{a:url("<y>")}
            a{content:"url(x)";b:my-url(y)}                    | a{content:"url(x)";b:my-url(y)}
            a{content:"/*";b:url(y)}                           | a{content:"/*";b:url("<y>")}
            .it\\'s{b:url(y)}                                  | .it\\'s{b:url("<y>")}
            a{src:url(f.woff) format("woff")}                  | a{src:url("<f.woff>") format("woff")}
            a{b:url(a\\ b\\29 .png)}                           | a{b:url("<a%20b).png>")}
            a{b:url(促销.png)}                                  | a{b:url("<%E4%BF%83%E9%94%80.png>")}
            a{b:image-set("a" type("t"),url(b) 2x,'c' 3x) "d"} | a{b:image-set("<a>" type("t"),url("<b>") 2x,"<c>" 3x) "d"}
            a{b:url("open                                      | a{b:url("open
            """)
    void findsTheUrlsThatABrowserWouldFetch(String css, String expected) {
        assertThat(new String(Stylesheet.link(css.getBytes(UTF_8), (url, _) -> "<" + url + ">"), UTF_8))
                .isEqualTo(expected);
    }

    @Test
    void aLongDataUrlIsOneReference() {
        String data = "data:image/png;base64," + "AB\\/+".repeat(500_000);
        List<Integer> lines = new ArrayList<>();

        Stylesheet.link(
                "a{b:url(%s)}\n/*%s*/a{b:url('%s')}"
                        .formatted(data, "* ".repeat(500_000), data)
                        .getBytes(UTF_8),
                (_, line) -> {
                    lines.add(line);
                    return null;
                });

        assertThat(lines).containsExactly(1, 2);
    }

    @Property(seed = "7", tries = 500)
    void whatIsNotReplacedKeepsItsBytes(@ForAll long seed) {
        List<String> pieces = List.of(
                "url(",
                ")",
                "\"",
                "'",
                "\\",
                "/*",
                "*/",
                "@import",
                "image-set(",
                "\n",
                " ",
                "a",
                "é",
                "ÿ",
                ";",
                "\\d800");
        var random = new Random(seed);
        byte[] css = random.ints(40, 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining())
                .getBytes(ISO_8859_1);

        assertThat(Stylesheet.link(css, (_, _) -> null)).isEqualTo(css);
    }
}
