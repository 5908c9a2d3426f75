package dev.vitrine.bench;

import dev.vitrine.local.Readiness;
import dev.vitrine.testkit.Folders;
import dev.vitrine.testkit.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/** A run's temporary folder and its child processes. However the run ends, both go, and only the logs are kept. */
final class Workspace implements AutoCloseable {
    private static final Duration TIME_TO_END = Duration.ofSeconds(20);

    private final Path folder = Folders.temporary();
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean abandoned;

    Workspace() {
        var runner = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> abandon(runner)));
    }

    static Path logs() {
        return Project.root().resolve("target/bench-logs");
    }

    Path folder() {
        return folder;
    }

    /** Whether a signal has ended the run. */
    boolean isAbandoned() {
        return abandoned;
    }

    @Override
    public synchronized void close() {
        if (closed.getCount() == 0) return;
        killChildren();
        try (var files = Files.newDirectoryStream(folder, "*.log")) {
            Folders.delete(logs());
            Files.createDirectories(logs());
            for (var file : files) Files.copy(file, logs().resolve(file.getFileName()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Folders.delete(folder);
            closed.countDown();
        }
    }

    /** The runner gets time to close it, since until it stops it could start another process. */
    private void abandon(Thread runner) {
        if (closed.getCount() == 0) return;
        abandoned = true;
        runner.interrupt();
        killChildren();
        Readiness.within(TIME_TO_END, () -> closed.getCount() == 0);
        close();
    }

    private static void killChildren() {
        ProcessHandle.current().descendants().toList().forEach(ProcessHandle::destroyForcibly);
        Readiness.within(
                TIME_TO_END, () -> ProcessHandle.current().children().findAny().isEmpty());
    }
}
