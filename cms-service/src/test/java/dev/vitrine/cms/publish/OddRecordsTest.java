package dev.vitrine.cms.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OddRecordsTest {
    @Test
    void theOddOnesAreFoundAmongThousandsOfUsualOnes() {
        var sample = new OddRecords(id -> !id.equals("hidden"));
        var usual = Map.<String, Object>of("title", "Mug", "price", 5, "images", List.of(Map.of("url", "/a.png")));
        sample.consider("hidden", Map.of());
        IntStream.range(0, 3000).forEach(i -> sample.consider("usual" + i, usual));
        Map<String, Map<String, Object>> odd = Map.of(
                "free", Map.of("price", 0),
                "text", Map.of("price", "19.90"),
                "bare", Map.of("images", List.of()),
                "wordy", Map.of("title", "Mug ".repeat(100)));
        odd.forEach((id, change) -> {
            var record = new HashMap<>(usual);
            record.putAll(change);
            sample.consider(id, record);
        });

        assertThat(sample.choose())
                .containsAll(odd.keySet())
                .doesNotContain("hidden")
                .hasSizeLessThan(6);
    }
}
