package dev.vitrine.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TimingsTest {
    @Test
    void leavesTheWarmUpOutOfThePercentiles() {
        var timings = Timings.take(200, turn -> turn < 100 ? 1e6 : 300 - turn);

        assertThat(timings.rows("pin"))
                .containsExactly(
                        Row.of("pin: p50", Unit.MILLISECONDS, 100), Row.of("pin: p99", Unit.MILLISECONDS, 198));
    }

    @Test
    void takesTheMiddleOfThreeRuns() {
        assertThat(Timings.median(List.of(90.0, 1.0, 4.0), Double::doubleValue)).isEqualTo(4.0);
    }
}
