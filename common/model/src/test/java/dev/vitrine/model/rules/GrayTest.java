package dev.vitrine.model.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class GrayTest {
    private static final PageUrl URL = PageUrl.parse("/sale");

    @Property(seed = "1", tries = 30)
    void aShareIsEvenKeepsItsVisitorsAsItGrowsAndIsUnrelatedToTheNextGrays(
            @ForAll @LongRange(min = 1, max = 2_000_000_000_000L) long snapshot) {
        Set<String> fifth = visitorsIn(snapshot, 20);

        assertThat(fifth).hasSizeBetween(1850, 2150);
        assertThat(visitorsIn(snapshot, 50).containsAll(fifth)).isTrue();
        assertThat(visitorsIn(snapshot + 1, 20).stream().filter(fifth::contains))
                .hasSizeBetween(320, 480);
    }

    @Test
    void nobodyIsInNoneAndEverybodyInAll() {
        assertThat(visitorsIn(1, 0)).isEmpty();
        assertThat(visitorsIn(1, 100)).hasSize(10_000);
    }

    private static Set<String> visitorsIn(long snapshot, double percent) {
        var gray = new Rules.Gray(URL, new Version(snapshot), percent);
        return IntStream.range(0, 10_000)
                .mapToObj(n -> "visitor-" + n)
                .filter(gray::includes)
                .collect(Collectors.toSet());
    }
}
