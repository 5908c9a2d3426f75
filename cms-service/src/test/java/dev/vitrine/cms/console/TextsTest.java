package dev.vitrine.cms.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextsTest {
    private static final Path CONSOLE = Path.of("src/main/resources/console");

    @Test
    void bothLanguagesHaveTheSameKeysAndArguments() throws IOException {
        assertThat(arguments(true)).isNotEmpty().containsExactlyInAnyOrderEntriesOf(arguments(false));
    }

    @Test
    void everyKeyThatAScreenOrAScriptNamesHasAText() throws IOException {
        Set<String> keys = arguments(false).keySet();
        Pattern use = Pattern.compile("#\\{([\\w.-]+)[(}]|text\\(\"(js\\.[\\w.-]+)\"");
        for (Path file : files(".html", ".js")) {
            assertThat(use.matcher(Files.readString(file))
                            .results()
                            .map(key -> key.group(1) == null ? key.group(2) : key.group(1))
                            .filter(key -> !keys.contains(key)))
                    .as("keys without a text in %s", file)
                    .isEmpty();
        }
    }

    @Test
    void anApostropheStaysAndArgumentsAreFilledIn() throws IOException {
        assertThat(new Texts().getMessage("accounts.unknown", new Object[] {"o'neil {0}"}, Locale.SIMPLIFIED_CHINESE))
                .isEqualTo("账号 o'neil {0} 不存在。");
    }

    /** How many arguments each key takes. A key may stand in one feature only. */
    private static Map<String, Integer> arguments(boolean chinese) throws IOException {
        var counts = new TreeMap<String, Integer>();
        for (Path file : files(".properties")) {
            if (file.toString().endsWith("_zh.properties") != chinese) continue;
            var messages = new Properties();
            messages.load(new StringReader(Files.readString(file)));
            for (String key : messages.stringPropertyNames()) {
                String text = messages.getProperty(key).replace("'", "''");
                int count = text.contains("{0")
                        ? new MessageFormat(text, Locale.ROOT).getFormatsByArgumentIndex().length
                        : 0;
                assertThat(counts.put(key, count))
                        .as("%s of %s is in another file too", key, file)
                        .isNull();
            }
        }
        return counts;
    }

    private static List<Path> files(String... endings) throws IOException {
        try (Stream<Path> all = Files.walk(CONSOLE)) {
            return all.filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
                    .toList();
        }
    }
}
