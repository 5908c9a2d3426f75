package dev.vitrine.render;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** What a node keeps on disk, to start from when all else is down. */
public final class NodeFiles {
    private NodeFiles() {}

    /** Whole or not at all, and readable by its owner only, as a temporary file is. */
    public static void write(Path file, byte[] content) {
        try {
            Path next = Files.createTempFile(
                    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent())), "next", ".new");
            try (var channel = FileChannel.open(Files.write(next, content), StandardOpenOption.WRITE)) {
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
