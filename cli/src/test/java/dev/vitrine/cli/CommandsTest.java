package dev.vitrine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Model.CommandSpec;

class CommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                    | token     | VITRINE_CMS_URL is not set.
            127.0.0.1:8081        | token     | VITRINE_CMS_URL must be an http:// or https:// address
            http://127.0.0.1:8081 | ''        | VITRINE_TOKEN is not set.
            http://127.0.0.1:8081 | two words | VITRINE_TOKEN holds characters that no token has.
            """)
    void aBadSettingIsOneLineOfAdvice(String url, String token, String message) {
        var errors = new StringWriter();

        int status = Commands.below(CommandSpec.create(), Map.of("VITRINE_CMS_URL", url, "VITRINE_TOKEN", token))
                .setErr(new PrintWriter(errors))
                .execute("push", "absent");

        assertThat(status).isEqualTo(1);
        assertThat(errors.toString()).startsWith(message).hasLineCount(1);
    }
}
