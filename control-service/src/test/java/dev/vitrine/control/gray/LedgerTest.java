package dev.vitrine.control.gray;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.control.rules.Entry;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.NodeReport.Count;
import dev.vitrine.model.rules.NodeReport.GrayCount;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private static final PageUrl URL = PageUrl.parse("/sale");
    private static final Version SNAPSHOT = new Version(1);
    private static final Instant SET_AT = Instant.ofEpochSecond(1000);
    private static final Instant NOW = SET_AT.plusSeconds(60);
    private static final Entry<Rule.Gray> RULE =
            new Entry<>(new Rule.Gray(URL, SNAPSHOT, 50, true, List.of(), 0, null), 10, "sre", SET_AT, null);

    @Property(tries = 300, seed = "1")
    void everyViewCountsOnceWhateverIsLostRepeatedOrOvertaken(@ForAll Random random) {
        List<NodeReport> reports = new ArrayList<>();
        Count total = Count.NONE;
        for (int restart = 1; restart <= 3; restart++) {
            Instant startedAt = SET_AT.plusSeconds(restart);
            Count count = Count.NONE;
            for (int second = 0; second < 10; second++) {
                for (int copies = random.nextInt(3); copies > 0; copies--) reports.add(report(startedAt, 10, count));
                int views = random.nextInt(5);
                count = count.plus(new Count(views, random.nextInt(views + 1)));
            }
            reports.add(report(startedAt, 10, count));
            total = total.plus(count);
        }
        Collections.shuffle(reports, random);

        var ledger = new Ledger();
        reports.forEach(report -> ledger.add(report, _ -> RULE, NOW));

        assertThat(ledger.evidence(RULE).gray()).isEqualTo(total);
    }

    @Test
    void totalsThatMayBeOfAnEarlierShareAreOnlyAStartingPoint() {
        Instant longAgo = SET_AT.minusSeconds(5);
        var ledger = new Ledger();

        ledger.add(report(longAgo, 9, new Count(100, 50)), _ -> RULE, NOW);
        ledger.add(report(longAgo, 10, new Count(120, 60)), _ -> RULE, NOW);
        ledger.add(report(longAgo, 10, new Count(127, 61)), _ -> RULE, NOW);

        assertThat(ledger.evidence(RULE).gray()).isEqualTo(new Count(7, 1));
    }

    private static NodeReport report(Instant startedAt, long revision, Count gray) {
        List<GrayCount> grays =
                gray.views() == 0 ? List.of() : List.of(new GrayCount(URL, SNAPSHOT, gray, Count.NONE, null));
        return new NodeReport(
                "a", "default", URI.create("/"), startedAt, revision, true, List.of(), "", List.of(), List.of(), grays);
    }
}
