package dev.vitrine.heterogeneous.jobs;

import dev.vitrine.lanes.Queues;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** One copy's go at an order. Each method ends it, by throwing, once the order or the right to run it is gone. */
final class Run {
    private static final Duration LOOK = Duration.ofMillis(250);

    final Order order;
    private final Orders orders;
    private final Queues queues;
    private final BooleanSupplier leads;
    private Progress progress;

    Run(Order order, Orders orders, Queues queues, BooleanSupplier leads) {
        this.order = order;
        this.orders = orders;
        this.queues = queues;
        this.leads = leads;
        this.progress = orders.progressOf(order);
    }

    Progress progress() {
        return progress;
    }

    void save(Progress next) {
        check();
        if (!next.equals(progress)) orders.save(order, next);
        progress = next;
    }

    void count(int queued) {
        save(progress.at(progress.step(), progress.after(), queued));
    }

    void await(BooleanSupplier condition) {
        for (check(); !condition.getAsBoolean(); check()) LockSupport.parkNanos(LOOK.toNanos());
    }

    /** Waits until what now stands in a topic has been handled. */
    void drain(String topic) {
        List<Queues.Span> waiting = queues.waiting(topic);
        await(() -> queues.hasPassed(topic, waiting));
    }

    private void check() {
        if (!leads.getAsBoolean() || !orders.named(order.name()).equals(Optional.of(order)))
            throw new CancellationException();
    }
}
