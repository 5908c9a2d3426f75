package dev.vitrine.render.rules;

import dev.vitrine.model.Json;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.model.rules.SwitchValue;
import dev.vitrine.render.NodeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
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

    void write(Content content) {
        NodeFiles.write(file, Json.write(content));
    }
}
