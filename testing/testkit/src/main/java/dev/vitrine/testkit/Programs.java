package dev.vitrine.testkit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds installed programs. */
public final class Programs {
    private Programs() {}

    /** The first of these that is on the PATH, or where distributions keep servers out of a user's PATH. */
    public static Optional<Path> find(String... names) {
        var folders = (System.getenv("PATH") + ":/usr/sbin:/usr/libexec").split(File.pathSeparator, -1);
        return Stream.of(names)
                .flatMap(name -> Stream.of(folders).map(folder -> Path.of(folder, name)))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }

    public static Path require(String... names) {
        return find(names)
                .orElseThrow(() -> new IllegalStateException(String.join(" or ", names)
                        + " is not installed. Run bin/test, which installs it or says how to."));
    }
}
