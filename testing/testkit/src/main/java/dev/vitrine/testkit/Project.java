package dev.vitrine.testkit;

import java.nio.file.Files;
import java.nio.file.Path;

/** The checkout that is being run or tested. */
public final class Project {
    private Project() {}

    /** The system property {@code cluster.project}, else the checkout that holds the working directory. */
    public static Path root() {
        var start = Path.of(System.getProperty("cluster.project", "")).toAbsolutePath();
        for (var folder = start; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve("bin/cluster"))) return folder;
        }
        throw new IllegalStateException(start + " is not inside a checkout of Vitrine.");
    }

    /** A module's executable jar. */
    public static Path appJar(String module) {
        return built(module + "/target/vitrine-" + Path.of(module).getFileName() + "-app.jar");
    }

    public static Path built(String file) {
        var path = root().resolve(file);
        if (Files.notExists(path)) {
            throw new IllegalStateException(path + " is not built. Run Maven as far as package, not only test.");
        }
        return path;
    }

    /** The program that runs this JVM. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }
}
