package dev.vitrine.heterogeneous.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariablesTest {
    private final Variables variables = new Variables("api", Map.of("TOKEN", "a$1\\", "VITRINE_SECRET", "x")::get);

    @Test
    void aValueIsTakenAsItIs() {
        assertThat(variables.apply("Bearer ${TOKEN}")).isEqualTo("Bearer a$1\\");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MISSING", "VITRINE_SECRET", "vitrine.secret"})
    void oneThatIsMissingOrVitrinesOwnStopsTheStart(String name) {
        assertThatThrownBy(() -> variables.apply("${" + name + "}")).hasMessageContainingAll("api", name);
    }
}
