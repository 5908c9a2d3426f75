package dev.vitrine.local;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The folder in which one Vitrine keeps its data and secrets. What it creates there, only the owner can read. */
public final class DataFolder {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int SECRET_BYTES = 24;
    private static final String ENV = "env";
    private static final String SECRETS = "secrets";

    private final Path path;

    /** Creates the folder if it is not there. */
    public DataFolder(Path path) {
        try {
            this.path = createPrivate(path).toRealPath();
        } catch (IOException e) {
            throw new IllegalStateException("Cannot use " + path + " as a data folder: " + e, e);
        }
    }

    public Path path() {
        return path;
    }

    /** Whether no service has started here yet, which none does without a secret. */
    public boolean isNew() {
        return Files.notExists(path.resolve(SECRETS));
    }

    /** A folder inside this one, created if it is not there. */
    public Path part(String name) {
        try {
            return createPrivate(path.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Keeps other processes out until the result is closed or this process ends, however it ends. */
    public Closeable lock() {
        try {
            var channel = FileChannel.open(path.resolve("lock"), CREATE, WRITE);
            if (channel.tryLock() != null) return channel;
            channel.close();
        } catch (IOException e) {
            throw new IllegalStateException("Cannot use " + path + " as a data folder: " + e, e);
        }
        throw new IllegalStateException(
                path + " is in use by another Vitrine. Stop that one, or choose another folder with --dir.");
    }

    /** A random value that is made when it is first asked for, and is the same ever after. */
    public synchronized String secret(String name) {
        var file = part(SECRETS).resolve(name);
        try {
            if (Files.notExists(file)) {
                var bytes = new byte[SECRET_BYTES];
                RANDOM.nextBytes(bytes);
                write(file, HexFormat.of().formatHex(bytes) + "\n");
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the file {@code env}, whose presence tells scripts that Vitrine is ready. */
    public void writeEnv(Map<String, String> values) {
        write(
                path.resolve(ENV),
                values.entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + entry.getValue() + "\n")
                        .collect(Collectors.joining()));
    }

    public Map<String, String> readEnv() {
        var values = new LinkedHashMap<String, String>();
        try {
            for (var line : Files.readAllLines(path.resolve(ENV))) {
                int equals = line.indexOf('=');
                values.put(line.substring(0, equals), line.substring(equals + 1));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return values;
    }

    public void deleteEnv() {
        delete(ENV);
    }

    /** Replaces a file in one step: a reader finds the old text or the new, never a part. */
    public void write(String name, String text) {
        write(path.resolve(name), text);
    }

    public void delete(String name) {
        try {
            Files.deleteIfExists(path.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(Path file, String text) {
        try {
            // A temporary file is its owner's alone from the start.
            var next = Files.createTempFile(path, ".next", "");
            Files.writeString(next, text, WRITE, SYNC);
            Files.move(next, file, ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path createPrivate(Path folder) throws IOException {
        var attributes = folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
                }
                : new FileAttribute<?>[0];
        return Files.createDirectories(folder, attributes);
    }
}
