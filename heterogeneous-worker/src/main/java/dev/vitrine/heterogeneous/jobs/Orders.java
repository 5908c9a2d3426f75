package dev.vitrine.heterogeneous.jobs;

import dev.vitrine.lanes.Board;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Pipeline;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The jobs that have been asked for, and their progress, on the board. Anyone orders; only the job writes progress. */
@Component
public class Orders {
    private static final String ORDER = "order:";
    private static final String PROGRESS = "progress:";

    private final Board board;
    private final Clock clock;

    Orders(Board board, Clock clock) {
        this.board = board;
        this.clock = clock;
    }

    /** Returns once the order is durable. */
    public Pipeline.Job place(Order.Type type, @Nullable String kind, @Nullable Instant since) {
        Optional<Order> earlier = named(Order.name(type, kind));
        // A replay that is cut short by another must not lose its start.
        Instant from = earlier.filter(this::isOpen)
                .map(Order::since)
                .filter(time -> since != null && time.isBefore(since))
                .orElse(since);
        var order = new Order(type, kind, from, clock.instant());
        board.put(ORDER + order.name(), order);
        return describe(order);
    }

    /** What the job has queued stays queued. */
    public void cancel(String name) {
        if (named(name).isEmpty()) throw Refusal.notFound("There is no job \"" + name + "\".");
        board.put(ORDER + name, null);
    }

    /** Newest first. */
    public List<Pipeline.Job> jobs() {
        return all().stream()
                .sorted(Comparator.comparing(Order::placedAt).reversed())
                .map(this::describe)
                .toList();
    }

    List<Order> all() {
        return board.all(ORDER, Order.class);
    }

    Optional<Order> named(String name) {
        return board.get(ORDER + name, Order.class);
    }

    boolean isOpen(Order order) {
        return progressOf(order).finishedAt() == null;
    }

    Progress progressOf(Order order) {
        return board.get(PROGRESS + order.name(), Progress.class)
                .filter(progress -> progress.placedAt().equals(order.placedAt()))
                .orElseGet(() -> Progress.none(order));
    }

    void save(Order order, Progress progress) {
        board.put(PROGRESS + order.name(), progress);
    }

    private Pipeline.Job describe(Order order) {
        Progress progress = progressOf(order);
        return new Pipeline.Job(
                order.name(), order.placedAt(), progress.queued(), progress.finishedAt(), progress.problem());
    }
}
