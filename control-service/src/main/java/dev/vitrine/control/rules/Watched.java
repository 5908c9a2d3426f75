package dev.vitrine.control.rules;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** An immutable value that is replaced now and then, and that threads can wait on. */
public final class Watched<T> {
    private volatile T value;

    public Watched(T value) {
        this.value = value;
    }

    public T get() {
        return value;
    }

    public synchronized void update(UnaryOperator<T> change) {
        value = change.apply(value);
        notifyAll();
    }

    /** The value once it is as wanted, or as it is when the time is up. */
    public synchronized T await(Predicate<T> wanted, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            while (!wanted.test(value) && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        return value;
    }
}
