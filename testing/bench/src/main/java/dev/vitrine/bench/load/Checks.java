package dev.vitrine.bench.load;

import com.google.errorprone.annotations.FormatMethod;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A figure counts only if the answers behind it were right. */
public final class Checks {
    private static final int SHOWN = 80;

    private Checks() {}

    @FormatMethod
    public static void require(boolean holds, String problem, Object... details) {
        if (!holds) throw new IllegalStateException(String.format(Locale.ROOT, problem, details));
    }

    public static void requireSame(String what, String ours, String theirs) {
        int at = Arrays.mismatch(ours.toCharArray(), theirs.toCharArray());
        require(
                at < 0,
                "%s differs at character %d. Vitrine has:%n%s%nIt has:%n%s",
                what,
                at,
                around(ours, at),
                around(theirs, at));
    }

    public static void await(Duration limit, Duration pause, String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            require(
                    System.nanoTime() - start < limit.toNanos(),
                    "Waited %d s in vain for %s.",
                    limit.toSeconds(),
                    what);
            require(!Thread.currentThread().isInterrupted(), "Interrupted while waiting for %s.", what);
            LockSupport.parkNanos(pause.toNanos());
        }
    }

    private static String around(String text, int at) {
        return text.substring(Math.max(0, at - SHOWN), Math.min(text.length(), at + SHOWN));
    }
}
