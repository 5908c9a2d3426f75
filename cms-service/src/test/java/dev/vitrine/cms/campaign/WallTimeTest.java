package dev.vitrine.cms.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WallTimeTest {
    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");

    @ParameterizedTest
    @CsvSource({
        "2027-07-01T09:00, 2027-07-01T13:00:00Z",
        "2027-12-01 09:00, 2027-12-01T14:00:00Z",
        "2027-11-07T01:30-04:00, 2027-11-07T05:30:00Z",
        "2027-11-07T01:30-05:00, 2027-11-07T06:30:00Z"
    })
    void aTimeIsReadInItsZone(String text, Instant moment) {
        assertThat(WallTime.parse(text, NEW_YORK, "start")).isEqualTo(moment);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2027-03-14T02:30  | the clocks go forward from 02:00 to 03:00
            2027-11-07T01:30  | the first, 2027-11-07T01:30-04:00, or the second, 2027-11-07T01:30-05:00
            2027-07-01T09:00Z | where it would be 2027-07-01T09:00-04:00
            2027-02-30T09:00  | is not a time
            2027-07-01        | is not a time
            """)
    void whatIsNotOneMomentIsExplained(String text, String explanation) {
        assertThatThrownBy(() -> WallTime.parse(text, NEW_YORK, "start")).hasMessageContaining(explanation);
    }
}
