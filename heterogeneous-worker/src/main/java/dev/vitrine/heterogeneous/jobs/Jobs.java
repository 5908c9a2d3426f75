package dev.vitrine.heterogeneous.jobs;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.lanes.Board;
import dev.vitrine.lanes.LaneConsumers;
import dev.vitrine.lanes.Queues;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.catalog.Lane;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;

/**
 * Runs the open orders, and orders the sweeps. That falls to the copy to which Kafka gives the board's one partition.
 * Should two run a job for a moment, some records are fetched twice, and nothing else happens.
 */
@Component
class Jobs implements Runnable {
    private static final Logger log = LoggerFactory.getLogger(Jobs.class);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);
    private static final String SWEPT = "swept:";

    private final Schema schema;
    private final Board board;
    private final LaneConsumers consumers;
    private final Orders orders;
    private final Queues queues;
    private final Refreshes refreshes;
    private final Replays replays;
    private final Clock clock;
    private final Set<String> running = ConcurrentHashMap.newKeySet();

    Jobs(
            Schema schema,
            Board board,
            LaneConsumers consumers,
            Orders orders,
            Queues queues,
            Refreshes refreshes,
            Replays replays,
            Clock clock) {
        this.schema = schema;
        this.board = board;
        this.consumers = consumers;
        this.orders = orders;
        this.queues = queues;
        this.refreshes = refreshes;
        this.replays = replays;
        this.clock = clock;
    }

    @Override
    public void run() {
        if (!leads()) return;
        schema.kinds().forEach(this::orderSweep);
        for (Order order : orders.all()) {
            if (orders.isOpen(order) && running.add(order.name())) {
                Thread.ofPlatform().daemon().name(order.name()).start(() -> attempt(order));
            }
        }
    }

    private boolean leads() {
        return board.isKnown() && board.isRunning() && consumers.hasPartitionOf(Topic.BOARD);
    }

    private void orderSweep(String name, Kind kind) {
        Optional<Order> last = orders.named(Order.name(Order.Type.SWEEP, name));
        String key = SWEPT + name;
        Optional<Instant> orderedAt = board.get(key, Instant.class);
        boolean due = orderedAt
                        .filter(time -> time.plus(kind.sweep()).isBefore(clock.instant()))
                        .isPresent()
                && last.filter(orders::isOpen).isEmpty();
        if (due) orders.place(Order.Type.SWEEP, name, null);
        if (due || orderedAt.isEmpty()) board.put(key, clock.instant());
    }

    private void attempt(Order order) {
        try {
            work(new Run(order, orders, queues, this::leads));
        } catch (RuntimeException e) {
            log.debug("The job {} has stopped here.", order.name(), e);
        } finally {
            running.remove(order.name());
        }
    }

    private void work(Run run) {
        try {
            switch (run.order.type()) {
                case REFRESH, REFILL, SWEEP -> refreshes.refresh(run);
                case REBUILD -> refreshes.rebuild(run);
                case REPLAY -> replays.replay(run, List.of(Lane.values()), _ -> Lane.REFRESH);
                case FAILOVER -> replays.replay(run, List.of(Lane.HIGH, Lane.NORMAL), lane -> lane);
                case RETRY -> replays.retry(run);
            }
            if (run.order.type() != Order.Type.RETRY) {
                for (Topic topic : Topic.values()) run.drain(topic.in(Lane.REFRESH));
            }
            run.save(run.progress().stopped(clock.instant(), null));
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            String problem =
                    String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage());
            if (run.progress().problem() == null && leads())
                log.warn("The job {} waits: {}", run.order.name(), problem);
            LockSupport.parkNanos(PAUSE_AFTER_FAILURE.toNanos());
            run.save(run.progress().stopped(null, problem));
        }
    }
}
