package dev.vitrine.control.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Explainer.Explanation;
import dev.vitrine.model.rules.Receipts.Reach;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            current   | 5 | /p/1         | current  | 5 |    | 1 | 1 | live
            current   | 5 | /p/1         | current  | 4 |    | 0 | 0 | not there yet
            current   | 5 | /p/{product} | current  | 5 |    | 0 | 0 | not there yet
            current   | 5 | /p/1         | current  | 6 |    | 1 | 0 | replaced by a later release
            current   | 5 | /p/1         | pin      | 5 |    | 1 | 0 | hidden by a pin
            current   | 5 | /p/1         | gray     | 5 |100 | 1 | 0 | hidden by a gray at 100%
            current   | 5 | /p/1         | takedown |   |    | 0 | 0 | hidden by a takedown
            current   |   | /p/1         | current  | 5 |    | 0 | 0 | not there yet
            current   |   | /p/1         | unknown  |   |    | 0 | 0 | not there yet
            current   |   | /p/{product} | current  | 5 |    | 1 | 1 | offline
            abVersion | 5 | /p/1         | current  | 5 |    | 1 | 0 | no share is set for this gray yet; it is ready
            abVersion | 5 | /p/1         | current  | 5 | 20 | 1 | 1 | live for 20% of visitors
            abVersion | 5 | /p/1         | no-page  | 5 |    | 1 | 0 | hidden until the page has a release
            predeploy | 5 | /p/1         | no-page  | 5 |    | 1 | 1 | ready to preview
            """)
    void aReceiptSaysWhatShoppersSee(
            String field,
            Long version,
            String page,
            String rule,
            Long held,
            Double share,
            int reached,
            int live,
            String words) {
        var change = new Publication(PageUrl.parse("/p/1"), field, version == null ? null : new Version(version));
        var explanation = new Explanation(
                "a",
                "default",
                1,
                200,
                PageUrl.parse(page),
                "1",
                rule,
                "memory",
                false,
                List.of(),
                held == null ? Map.of() : Map.of(field, new Version(held)),
                share,
                null);

        assertThat(change.reach(List.of(new Answer.Missing("b", "default", "late"), new Answer.Given(explanation))))
                .usingRecursiveComparison()
                .ignoringFields("message")
                .isEqualTo(new Reach(2, reached, live, ""));
        assertThat(change.reach(List.of(new Answer.Given(explanation))).message())
                .isEqualTo(words + " on 1 of 1 nodes");
    }
}
