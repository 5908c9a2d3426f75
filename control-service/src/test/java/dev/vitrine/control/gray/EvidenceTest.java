package dev.vitrine.control.gray;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.control.rules.Entry;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.NodeReport.Count;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceTest {
    private static final int RUNS = 500;

    @ParameterizedTest
    @CsvSource({"0.01, 0.02", "0.2, 0.3", "0.5, 0.05", "0.9, 0.01"})
    void aGrayThatFailsAsOftenAsItsReleaseIsAlmostNeverCondemnedHoweverOftenItIsLookedAt(double share, double rate) {
        assertThat(condemned(share, rate, rate, 10_000)).isLessThanOrEqualTo(RUNS / 100);
    }

    @ParameterizedTest
    @CsvSource({"0.01, 0.3, 0, 6000", "0.2, 0.1, 0, 800", "0.5, 0.3, 0, 200", "0.5, 0.2, 0.1, 4000"})
    void aWorseGrayIsCondemnedSoon(double share, double gray, double release, int views) {
        assertThat(condemned(share, gray, release, views)).isGreaterThanOrEqualTo(RUNS * 99 / 100);
    }

    @Test
    void aTinySampleProvesNothingAndABetterGrayIsNotSuspect() {
        assertThat(new Evidence(new Count(4, 4), new Count(10_000, 0), null).condemns())
                .isFalse();
        assertThat(new Evidence(new Count(6, 6), new Count(1, 0), null).condemns())
                .isFalse();
        assertThat(new Evidence(new Count(1000, 50), new Count(1000, 500), null).raisesDoubt())
                .isFalse();
    }

    @Test
    void aRolloutInDoubtWaitsForMoreViews() {
        var steps = List.of(new Rule.Step(10, "1s", 100), new Rule.Step(50, "1s", 100));
        var gray = new Rule.Gray(PageUrl.parse("/"), new Version(1), 10, true, steps, 1, null);
        var evidence = new Evidence(new Count(100, 2), new Count(900, 0), null);

        Verdict verdict =
                Verdict.on(new Entry<>(gray, 1, "sre", Instant.EPOCH, null), evidence, Instant.ofEpochSecond(9));

        assertThat(verdict.due()).isNull();
        assertThat(verdict.state()).startsWith("waiting for evidence: 100 of 400 views, since");
    }

    /** In how many seeded runs the guard aborts, looking after every twenty views. */
    private static long condemned(double share, double grayRate, double releaseRate, int views) {
        var random = new SplittableRandom(7);
        return IntStream.range(0, RUNS)
                .filter(_ -> {
                    Count gray = Count.NONE;
                    Count release = Count.NONE;
                    for (int view = 1; view <= views; view++) {
                        if (random.nextDouble() < share) gray = gray.plus(view(random, grayRate));
                        else release = release.plus(view(random, releaseRate));
                        if (view % 20 == 0 && new Evidence(gray, release, null).condemns()) return true;
                    }
                    return false;
                })
                .count();
    }

    private static Count view(SplittableRandom random, double failureRate) {
        return new Count(1, random.nextDouble() < failureRate ? 1 : 0);
    }
}
