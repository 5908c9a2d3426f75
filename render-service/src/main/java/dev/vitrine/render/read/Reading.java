package dev.vitrine.render.read;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.vitrine.model.Key;
import dev.vitrine.render.rules.InForce;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One request's reads. They share a deadline, and their results all arrive on the request's own thread. */
public final class Reading {
    private final Copies copies;
    private final InForce rules;
    private final boolean admitted;
    private final Deadlines.Deadline deadline;
    private final Executor thread;
    private final long now;
    private Tier farthest = Tier.MEMORY;
    private boolean stale;

    Reading(Copies copies, InForce rules, boolean admitted, Deadlines.Deadline deadline, Executor thread, long now) {
        this.rules = rules;
        this.admitted = admitted;
        this.copies = copies;
        this.deadline = deadline;
        this.thread = thread;
        this.now = now;
    }

    /** The present value, else the last good copy, else {@link Unavailable}. */
    public <T extends Weighed> CompletableFuture<Copy<T>> get(Address<T> address) {
        Copy<T> held = copies.held(address);
        return held != null && use(held.input()) ? completedFuture(held) : load(address, held);
    }

    /**
     * As {@link #get}, for a value that may say "does not exist". While the change log is silent that is asked again
     * first; and a last good copy that is known to be outdated is no ground for it at all.
     */
    public <T extends Weighed> CompletableFuture<Copy<T>> get(Address<T> address, Predicate<T> saysAbsent) {
        Copy<T> held = copies.held(address);
        if (held != null
                && use(held.input())
                && (copies.provesAbsence(held.input(), now) || !saysAbsent.test(held.value()))) {
            return completedFuture(held);
        }
        CompletableFuture<Copy<T>> loaded = load(address, held);
        if (held == null) {
            loaded =
                    loaded.thenCompose(copy -> saysAbsent.test(copy.value()) && !copies.provesAbsence(copy.input(), now)
                            ? load(address, copy)
                            : completedFuture(copy));
        }
        return loaded.thenApply(copy -> {
            if ((copy.input().isUnconfirmed() || isKeptOut(address))
                    && copies.isOutdated(copy.input())
                    && saysAbsent.test(copy.value())) {
                throw new Unavailable(copy.input().key + " has changed, and no tier has it.");
            }
            return copy;
        });
    }

    /** Whether all these inputs may be used as they are. */
    public boolean use(List<Input> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            if (!use(inputs.get(i))) return false;
        }
        return true;
    }

    private boolean use(Input input) {
        if (!copies.use(input, now)) return false;
        stale |= input.isUnconfirmed();
        return true;
    }

    private <T extends Weighed> CompletableFuture<Copy<T>> load(Address<T> address, @Nullable Copy<T> held) {
        if (isKeptOut(address)) {
            stale = true;
            return held != null
                    ? completedFuture(held)
                    : failedFuture(new Unavailable("This visitor is not admitted past the caches."));
        }
        return onThread(copies.load(address, held, deadline)).thenApply(copy -> {
            Input input = copy.input();
            if (input.isUnconfirmed()) stale = true;
            else if (input.tier().compareTo(farthest) > 0) farthest = input.tier();
            return copy;
        });
    }

    private boolean isKeptOut(Address<?> address) {
        return !admitted && address.key() instanceof Key.Views;
    }

    /** Whether this visitor may read catalogue records past the caches. */
    public boolean isAdmitted() {
        return admitted;
    }

    public InForce rules() {
        return rules;
    }

    /** Records that the answer rests on these inputs, which another request may have read. */
    public void noteStaleness(List<Input> inputs) {
        for (int i = 0; i < inputs.size(); i++)
            stale |= inputs.get(i).isUnconfirmed() || copies.isOutdated(inputs.get(i));
    }

    /** Begins some work on the request's thread. */
    public <V> CompletableFuture<V> begin(Supplier<CompletableFuture<V>> work) {
        return completedFuture(work).thenComposeAsync(Supplier::get, thread);
    }

    /** The same result or failure, on the request's thread. */
    public <V> CompletableFuture<V> onThread(CompletableFuture<V> result) {
        return result.isDone() ? result : result.whenCompleteAsync((_, _) -> {}, thread);
    }

    /** When the request began, in milliseconds. */
    public long now() {
        return now;
    }

    /** The farthest tier that this request had to ask. */
    public Tier tier() {
        return farthest;
    }

    /** Whether the answer rests on a last good copy. */
    public boolean isStale() {
        return stale;
    }

    public void markStale() {
        stale = true;
    }
}
