package dev.vitrine.cli.push;

import dev.vitrine.cli.CommandFailure;
import dev.vitrine.cli.Refused;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;

/**
 * A file of a shop's folder.
 *
 * @param name what the CMS knows it by: its path below {@code assets/}, {@code templates/} and so on
 */
record ShopFile(Path path, String name) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    String text() {
        try {
            return withoutMark(Files.readString(path));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    static String withoutMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    CommandFailure problem(String message) {
        return problem(0, 0, message);
    }

    /** As compilers write it, so that an editor can go there. A line or column of 0 is left out. */
    CommandFailure problem(int line, int column, String message) {
        var place = line <= 0 ? "" : column <= 0 ? ":" + line : ":" + line + ":" + column;
        return new CommandFailure(path + place + ": " + message);
    }

    CommandFailure problem(Refused refusal) {
        return problem(refusal.line(), refusal.column(), refusal.getMessage());
    }

    /** @param linesBefore how many of this file's lines precede the text that was parsed */
    CommandFailure problem(JacksonException e, int linesBefore) {
        var place = e.getLocation();
        return place == null
                ? problem(linesBefore + 1, 0, e.getOriginalMessage())
                : problem(linesBefore + place.getLineNr(), place.getColumnNr(), e.getOriginalMessage());
    }

    CommandFailure unreadable(IOException e) {
        return problem(
                e instanceof CharacterCodingException
                        ? "This file is not UTF-8. Save it as that."
                        : "Cannot be read: " + e);
    }
}
