package dev.vitrine.cms.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.catalog.RecordId;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlugsTest {
    @ParameterizedTest
    @CsvSource({"Café & Bar, cafe-bar", "Men’s > T-Shirts, mens-t-shirts", "Acme®, acme", "家电 / 手机, 家电-手机", "Чай, чай"})
    void anIdIsTheNamesWords(String name, String id) {
        assertThat(Slugs.of(name)).isEqualTo(id);
    }

    @Test
    void namesWithTheSameWordsStayApart() {
        assertThat(Stream.of("C", "C++", "C#", "🧦", "👟", "?", "a".repeat(300), "a".repeat(301))
                        .map(Slugs::of))
                .doesNotHaveDuplicates()
                .allMatch(RecordId::isValid);
    }
}
