package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.vitrine.catalog.Schema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.unit.DataSize;

class JsonLinesTest {
    private static final CatalogLimits LIMITS = new CatalogLimits(DataSize.ofBytes(2000), DataSize.ofMegabytes(1));
    private static final Intake INTAKE = new Intake(Schema.standard(), LIMITS);

    @ParameterizedTest
    @ValueSource(strings = {"A\nB", "\uFEFFA\r\nB\r\n", "\n\n A \n\t\nB\n\n", "A\rB\r", "A\n\uFEFFB"})
    void lineEndsMarksAndBlankLinesDoNotMatter(String layout) throws IOException {
        String text = layout.replace("A", "{\"id\":\"🧦\"}").replace("B", "{ \"id\" : 2 }");

        assertThat(read(text.getBytes(UTF_8))).containsExactly("{\"id\":\"🧦\"}", "{\"id\":\"2\"}");
    }

    static Stream<Arguments> badLines() {
        return Stream.of(
                arguments("{\"title\":\"x\"}", "needs an \"id\""),
                arguments("{\"id\":null}", "needs an \"id\""),
                arguments("{\"id\":true}", "needs an \"id\""),
                arguments("{\"id\":\"\"}", "1 to 255"),
                arguments("{\"id\":\"" + "x".repeat(256) + "\"}", "1 to 255"),
                arguments("{\"id\":007}", "Leading zeroes"),
                arguments("{\"id\":1,\"a\":{\"b\":1,\"b\":2}}", "Duplicate"),
                arguments("{\"id\":1,\"a\":[", "ends before"),
                arguments("{", "ends before"),
                arguments("{\"id\":1,\"a\":\"\\q\"}", "escape"),
                arguments("{\"id\":1} {\"id\":2}", "More follows"),
                arguments("[{\"id\":1}]", "one JSON object"),
                arguments("{\"id\":1,\"a\":[1e999999999999]}", "exponent"),
                arguments("{\"id\":1,\"a\":1e9999}", "exponent"),
                arguments("{\"id\":1,\"a\":[\"\\ud83e\"]}", "surrogate"),
                arguments("{\"id\":1,\"a\":" + "[".repeat(64) + "]".repeat(64) + "}", "maximum allowed (64)"),
                arguments("{\"id\":1,\"a\":\"" + "袜".repeat(700) + "\"}", "at most 2,000 bytes"),
                arguments("{\"id\":1,\"intro\":\"" + "& ".repeat(500) + "\"}", "at most 2,000 bytes"));
    }

    @ParameterizedTest
    @MethodSource("badLines")
    void aBadLineIsNamedWithItsCause(String line, String cause) {
        assertThatThrownBy(() -> read(("{\"id\":0}\r\n\r\n" + line + "\r\n").getBytes(UTF_8)))
                .hasMessageContaining("line 3")
                .hasMessageContaining(cause);
    }

    @Test
    void otherEncodingsAreRefused() {
        assertThatThrownBy(() -> read("{\"id\":0}\n{\"id\":\"é\"}".getBytes(ISO_8859_1)))
                .hasMessageContaining("line 2")
                .hasMessageContaining("not UTF-8");
    }

    /** Reads in pieces of three bytes, which cut through characters and line ends. */
    private static List<String> read(byte[] body) throws IOException {
        var trickle = new ByteArrayInputStream(body) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 3));
            }
        };
        List<String> records = new ArrayList<>();
        JsonLines.read(
                trickle,
                LIMITS,
                line -> records.add(
                        new String(INTAKE.admit("product", Fields.checked(line)).json(), UTF_8)));
        return records;
    }
}
