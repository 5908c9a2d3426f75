package dev.vitrine.render.page;

import dev.vitrine.render.gzip.Gzip;
import dev.vitrine.render.http.Body;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A page as compressed bytes with ready headers. */
final class FinishedPage implements Outcome {
    private static final long SETTLE_MILLIS = Duration.ofSeconds(10).toMillis();
    /** Compressing a page hard costs as much as serving it a few hundred times, so it has to be asked for often. */
    private static final int HOT_HITS = 64;

    private final Basis basis;
    private final Body.Description description;
    private final int length;
    private final long builtAt;
    private final Body gzip;
    private final @Nullable Body plain;
    /** Counted without a lock: a lost hit changes nothing. Negative once the page needs no more compressing. */
    private int hits;

    FinishedPage(Basis basis, Body.Description description, int length, long builtAt, byte[] gzip) {
        this.basis = basis;
        this.description = description;
        this.length = length;
        this.builtAt = builtAt;
        this.gzip = new Body(description, gzip, true);
        this.plain = null;
    }

    private FinishedPage(FinishedPage same, Body gzip, @Nullable Body plain) {
        this.basis = same.basis;
        this.description = same.description;
        this.length = same.length;
        this.builtAt = same.builtAt;
        this.hits = same.hits;
        this.gzip = gzip;
        this.plain = plain;
    }

    @Override
    public Basis basis() {
        return basis;
    }

    Body.Description description() {
        return description;
    }

    long builtAt() {
        return builtAt;
    }

    /** Of the HTML. */
    int length() {
        return length;
    }

    /** Null for the plain body, until {@link #withPlainBody}. */
    @Nullable
    Body body(boolean gzipped) {
        return gzipped ? gzip : plain;
    }

    /** Counts a hit, and says once when the page has proved hot and has stood for a while. */
    boolean becomesHot(long now) {
        if (hits < 0) return false;
        if (hits < HOT_HITS) hits++;
        if (hits < HOT_HITS || now - builtAt < SETTLE_MILLIS) return false;
        hits = -1;
        return true;
    }

    FinishedPage compressedHard() {
        byte[] harder = Gzip.compressHard(Gzip.expand(gzip.bytes(), length));
        return harder.length < gzip.bytes().length
                ? new FinishedPage(this, new Body(description, harder, true), plain)
                : this;
    }

    FinishedPage withPlainBody() {
        return new FinishedPage(this, gzip, new Body(description, Gzip.expand(gzip.bytes(), length), false));
    }

    @Override
    public int weight() {
        return basis.weight() + gzip.weight() + (plain == null ? 0 : plain.weight());
    }
}
