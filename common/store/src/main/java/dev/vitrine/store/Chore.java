package dev.vitrine.store;

import dev.vitrine.model.Causes;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;

/** A task that repeats on its own thread for as long as the service runs. An outage is logged once, not each time. */
public final class Chore implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(Chore.class);

    private static final long MIN_MILLIS_AFTER_FAILURE = 100;

    private final String name;
    private final Duration pause;
    private final Runnable task;
    private final Semaphore nudges = new Semaphore(0);
    private volatile @Nullable Thread thread;

    public Chore(String name, Duration pause, Runnable task) {
        this.name = name;
        this.pause = pause;
        this.task = task;
    }

    /** Tells render nodes that the change log is alive, so that they can tell a quiet shop from a broken link. */
    public static Chore heartbeat(Store store) {
        return new Chore(
                "heartbeat",
                Duration.ofMillis(250),
                () -> store.announce(Map.of()).join());
    }

    /** Ends the present or the next pause. */
    public void runSoon() {
        if (nudges.availablePermits() == 0) nudges.release();
    }

    @Override
    public void start() {
        // Not a virtual thread, which would wait for as long as others compute, and miss its beats.
        Thread worker = Thread.ofPlatform().daemon().name(name).unstarted(this::repeat);
        thread = worker;
        worker.start();
    }

    /** The task is not interrupted, which would close any file that it is writing. */
    @Override
    public void stop() {
        Thread worker = thread;
        thread = null;
        runSoon();
        try {
            if (worker != null) worker.join(Duration.ofSeconds(1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return thread != null;
    }

    private void repeat() {
        boolean failing = false;
        try {
            while (Thread.currentThread().equals(thread)) {
                failing = runOnce(failing);
                if (failing) Thread.sleep(Math.max(pause.toMillis(), MIN_MILLIS_AFTER_FAILURE));
                else if (nudges.tryAcquire(pause.toNanos(), TimeUnit.NANOSECONDS)) nudges.drainPermits();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean runOnce(boolean wasFailing) {
        try {
            task.run();
            if (wasFailing) log.info("The {} works again.", name);
            return false;
        } catch (RuntimeException e) {
            if (!wasFailing && isRunning()) {
                log.warn("The {} failed, and keeps trying: {}", name, Causes.of(e));
            }
            return true;
        }
    }
}
