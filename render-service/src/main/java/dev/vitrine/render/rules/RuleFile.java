package dev.vitrine.render.rules;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Json;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.model.rules.SwitchValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import tools.jackson.core.JacksonException;

/** The rules on disk, from which a node starts when control is down. */
final class RuleFile {
    record Content(Rules rules, List<SwitchValue> overrides) {}

    private final Path file;

    RuleFile(Path folder) {
        this.file = folder.resolve("rules.json");
    }

    /** A file that cannot be read stops the node: starting without it could show a page that was taken down. */
    Content read() {
        try {
            return Json.read(Files.readAllBytes(file), Content.class);
        } catch (NoSuchFileException e) {
            return new Content(Rules.NONE, List.of());
        } catch (IOException | JacksonException e) {
            throw new IllegalStateException(
                    file + " cannot be read. Delete it while control is up, and start again.", e);
        }
    }

    /** Whole or not at all, and readable by its owner only, as a temporary file is. */
    void write(Content content) {
        try {
            Path next = Files.createTempFile(
                    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent())), "rules", ".new");
            try (var channel = FileChannel.open(Files.write(next, Json.write(content)), StandardOpenOption.WRITE)) {
                channel.force(false);
                Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(next);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
