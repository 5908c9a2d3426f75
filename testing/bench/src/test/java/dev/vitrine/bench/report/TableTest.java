package dev.vitrine.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void showsRatiosAboveOneOnlyWhereVitrineIsBetter() {
        var table = new Table();
        table.add(
                "hot",
                List.of(
                        Row.of("time", Unit.MICROSECONDS, 8).beside("nginx", 12),
                        Row.of("requests", Unit.PER_SECOND, 1000).beside("nginx", 2000),
                        Row.of("heap", Unit.MEGABYTES, 51)));

        assertThat(table).hasToString("""
                | benchmark | figure   |  Vitrine | peer  |   peer's | ratio |
                | --------- | -------- | -------: | ----- | -------: | ----: |
                | hot       | time     |   8.0 us | nginx |  12.0 us |  1.50 |
                |           | requests | 1,000 /s | nginx | 2,000 /s |  0.50 |
                |           | heap     |    51 MB |       |          |       |
                """);
    }
}
