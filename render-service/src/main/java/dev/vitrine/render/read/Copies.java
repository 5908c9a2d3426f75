package dev.vitrine.render.read;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.model.Key;
import dev.vitrine.model.rules.Shares;
import dev.vitrine.model.rules.Switch;
import dev.vitrine.render.rules.InForce;
import dev.vitrine.render.rules.NodeRules;
import dev.vitrine.store.Stamp;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What this node holds, and when it reads again.
 *
 * <p>A copy that the change log has outdated is read again before its next use, and stays as the last good copy in case
 * that fails. One that is only suspect or old is served at once, and checked again in the background.
 */
public final class Copies {
    private static final long RECHECK_MILLIS = Duration.ofMinutes(1).toMillis();
    private static final long RECHECK_SOON_MILLIS = Duration.ofSeconds(5).toMillis();

    /** A view above this is unpacked off the event loop, as is everything that is not a view. */
    public static final int SMALL_BYTES = 32 * 1024;

    private final Shelves shelves;
    private final ReadChain chain;
    private final Changes changes;
    private final Deadlines deadlines;
    private final Executor slowWork;
    private final NodeRules rules;
    private final InstantSource clock;
    private final SharedWork<Address<?>, Copy<?>> loads = new SharedWork<>();
    /** Apart from the loads, so that no shopper waits on the smaller budget of a recheck. */
    private final SharedWork<Address<?>, Copy<?>> rechecks = new SharedWork<>();

    /** An asset may be megabytes, and a cold gallery asks for dozens at once. */
    private final Gate assetReads = new Gate(3, 2000);

    Copies(
            Shelves shelves,
            ReadChain chain,
            Changes changes,
            Deadlines deadlines,
            Executor slowWork,
            NodeRules rules,
            InstantSource clock) {
        this.rules = rules;
        this.shelves = shelves;
        this.chain = chain;
        this.changes = changes;
        this.deadlines = deadlines;
        this.slowWork = slowWork;
        this.clock = clock;
    }

    /**
     * Begins one request's reads, whose results arrive on the given thread.
     *
     * @param visitor gives the name, if any, by which a share of visitors is admitted. Null is always admitted
     */
    public Reading reading(Executor thread, @Nullable Supplier<@Nullable String> visitor) {
        long now = clock.millis();
        InForce inForce = rules.at(now);
        return new Reading(this, inForce, visitor == null || admits(inForce, visitor), deadlines.start(), thread, now);
    }

    private static boolean admits(InForce rules, Supplier<@Nullable String> visitor) {
        double percent = rules.number(Switch.ADMIT_PERCENT, 100);
        if (percent >= 100) return true;
        return (visitor.get() instanceof String name
                        ? Shares.place(name, 0)
                        : ThreadLocalRandom.current().nextDouble(100))
                < percent;
    }

    public boolean isOutdated(Input input) {
        return changes.isOutdated(input);
    }

    /** Whether an input may be used without waiting. If it is due for a recheck, that begins here. */
    boolean use(Input input, long now) {
        if (changes.isOutdated(input)) return false;
        int doubts = changes.doubts();
        boolean soon = input.isUnconfirmed() || (!changes.isLive() && !(input.address.key() instanceof Key.Views));
        if (input.isDue(doubts, now, soon ? RECHECK_SOON_MILLIS : RECHECK_MILLIS)) {
            input.beginRecheck(doubts, now);
            recheck(input);
        }
        return true;
    }

    /** Whether a 404 may rest on this input without asking again. */
    boolean provesAbsence(Input input, long now) {
        return (changes.isLive() && !input.isUnconfirmed()) || input.wasJustRead(now);
    }

    @SuppressWarnings("unchecked") // Only copies of what an address decodes are shelved under it.
    <T extends Weighed> @Nullable Copy<T> held(Address<T> address) {
        return (Copy<T>) address.shelf(shelves).getIfPresent(address);
    }

    /** Reads down the chain. If no tier can tell, the result is the last good copy, if there is one. */
    @SuppressWarnings("unchecked") // As above.
    <T extends Weighed> CompletableFuture<Copy<T>> load(
            Address<T> address, @Nullable Copy<T> held, Deadlines.Deadline deadline) {
        // While a tier hangs, one request at a time finds out whether it is back. The others do not wait.
        if (held != null && held.input().isUnconfirmed() && loads.isRunning(address)) return completedFuture(held);
        return loads.share(
                        address,
                        () -> read(address, held, new Step.Attempt(address, rules.now(), deadline, false)),
                        copy -> isOutdated(copy.input()))
                .handle((copy, failure) -> {
                    if (failure == null) return (Copy<T>) copy;
                    if (held == null)
                        throw failure instanceof CompletionException known ? known : new CompletionException(failure);
                    held.input().setUnconfirmed(true);
                    return held;
                });
    }

    private void recheck(Input input) {
        var _ = rechecks.share(input.address, () -> reread(input.address), _ -> false)
                .whenComplete((copy, failure) -> {
                    input.setUnconfirmed(failure != null);
                    if (failure == null && copy.input().digest != input.digest) noteChange(copy.input());
                });
    }

    private <T extends Weighed> CompletableFuture<Copy<?>> reread(Address<T> address) {
        return read(address, held(address), new Step.Attempt(address, rules.now(), deadlines.start(), true));
    }

    private <T extends Weighed> CompletableFuture<Copy<?>> read(
            Address<T> address, @Nullable Copy<T> held, Step.Attempt attempt) {
        Input.Start start = changes.start();
        Supplier<CompletableFuture<Copy<?>>> read =
                () -> chain.read(attempt, held == null ? null : held.input()).thenCompose(found -> {
                    if (held != null && held.input().digest == found.digest()) {
                        held.input().readAgain(found, start, clock.millis());
                        return completedFuture(held);
                    }
                    boolean small = address.key() instanceof Key.Views && found.size() < SMALL_BYTES;
                    return CompletableFuture.supplyAsync(
                            () -> {
                                var input = new Input(address, attempt.key(), found, start, clock.millis());
                                Copy<?> copy = new Copy<>(
                                        input, address.decode(found.fields().get()));
                                shelve(copy);
                                // Pages that were built from the old copy must go, though the log has not said so.
                                if (held != null && !isOutdated(held.input())) noteChange(input);
                                return copy;
                            },
                            small ? Runnable::run : slowWork);
                });
        return address.key() instanceof Key.AssetFile ? assetReads.pass(read) : read.get();
    }

    /** A load and a recheck may cross. Whichever is the older then loses, as a last good copy too. */
    private void shelve(Copy<?> copy) {
        Address<?> address = copy.input().address;
        address.shelf(shelves)
                .asMap()
                .merge(
                        address,
                        copy,
                        (old, _) -> old instanceof Copy<?> other
                                        && other.input().asOf() > copy.input().asOf()
                                        && !isOutdated(other.input())
                                ? old
                                : copy);
    }

    private void noteChange(Input newer) {
        changes.announce(newer.key, new Stamp(newer.asOf(), newer.digest, newer.changedAt()));
    }
}
