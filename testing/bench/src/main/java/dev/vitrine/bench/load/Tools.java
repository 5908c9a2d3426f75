package dev.vitrine.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;

/** Runs other programs, and reads the files that are packed for them. */
public final class Tools {
    private Tools() {}

    /** What a program printed. It throws if the program fails. */
    public static String run(List<String> command) {
        try {
            var process = new ProcessBuilder(command).redirectErrorStream(true).start();
            var output = new String(process.getInputStream().readAllBytes(), UTF_8);
            Checks.require(
                    process.onExit().join().exitValue() == 0, "%s failed: %s", String.join(" ", command), output);
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first group of the pattern's first match in a program's output. */
    public static String find(String pattern, String output) {
        var matcher = Pattern.compile(pattern, Pattern.MULTILINE).matcher(output);
        Checks.require(matcher.find(), "Nothing matches %s in: %s", pattern, output);
        return matcher.group(1);
    }

    /** The resource beside a class, with a value in place of each {@code <<name>>}. */
    public static String resource(Class<?> neighbour, String name, Map<String, ?> values) {
        try {
            var text = new ClassPathResource(name, neighbour).getContentAsString(UTF_8);
            for (var value : values.entrySet())
                text = text.replace(
                        "<<" + value.getKey() + ">>", value.getValue().toString());
            return text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
