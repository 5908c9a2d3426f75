package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SpoolTest {
    @Property(tries = 100, seed = "1")
    void itSortsStablyHoweverLittleFitsInMemory(
            @ForAll List<@IntRange(max = 12) Integer> keys, @ForAll @IntRange(max = 20_000) int capacity)
            throws IOException {
        List<Map.Entry<String, String>> expected = new ArrayList<>();
        try (var spool = new Spool(capacity)) {
            for (int key : keys) {
                expected.add(Map.entry("🧦" + key, expected.size() + "袜".repeat(key * key * 25)));
                spool.add(
                        expected.getLast().getKey(),
                        expected.getLast().getValue().getBytes(UTF_8));
            }
            expected.sort(Map.Entry.comparingByKey());

            for (int reading = 0; reading < 2; reading++) {
                List<Map.Entry<String, String>> read = new ArrayList<>();
                spool.forEach((key, value) -> read.add(Map.entry(key, new String(value, UTF_8))));
                assertThat(read).isEqualTo(expected);
            }
        }
    }
}
