package dev.vitrine.control.gray;

import dev.vitrine.model.rules.NodeReport.Count;
import org.jspecify.annotations.Nullable;

/**
 * How a gray and its release have fared, and what follows from it.
 *
 * <p>It is a one-sided likelihood-ratio test of two failure rates against a common one. So failures that the release
 * shares count for nothing, and a small sample proves nothing. The bar is high because the guard looks again every
 * second: one look at equal rates passes it about once in 20,000 times.
 */
record Evidence(Count gray, Count release, @Nullable String lastFailure) {
    static final Evidence NONE = new Evidence(Count.NONE, Count.NONE, null);

    private static final double CONCLUSIVE = 7.6;
    private static final double DOUBTFUL = 2;
    private static final int MIN_FAILURES = 5;

    Evidence plus(Evidence more) {
        return new Evidence(
                gray.plus(more.gray),
                release.plus(more.release),
                more.lastFailure == null ? lastFailure : more.lastFailure);
    }

    boolean condemns() {
        return gray.failures() >= MIN_FAILURES && weight() >= CONCLUSIVE;
    }

    boolean raisesDoubt() {
        return weight() >= DOUBTFUL;
    }

    /** The logarithm of the ratio; or 0 if the gray does no worse, or a side has no views. */
    private double weight() {
        if (gray.views() == 0 || release.views() == 0 || rate(gray) <= rate(release)) return 0;
        return likelihood(gray) + likelihood(release) - likelihood(gray.plus(release));
    }

    private static double rate(Count count) {
        return (double) count.failures() / count.views();
    }

    private static double likelihood(Count count) {
        return term(count.failures(), count.views()) + term(count.views() - count.failures(), count.views());
    }

    private static double term(long part, long whole) {
        return part <= 0 ? 0 : part * Math.log((double) part / whole);
    }
}
