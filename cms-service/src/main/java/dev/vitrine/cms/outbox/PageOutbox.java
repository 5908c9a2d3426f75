package dev.vitrine.cms.outbox;

import static java.util.Objects.requireNonNull;

import dev.vitrine.store.Chore;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;

/**
 * Keys that are behind SQL. A row commits with the change that it names, and is removed once the store has that change.
 *
 * <p>Rows carry no data, and {@link Writer} makes a repeated or overtaken write harmless. So copies of the CMS drain the
 * same rows without locks, and one that hangs or dies holds up no other. The price is a key written twice now and then.
 */
public final class PageOutbox {
    private static final Duration POLL = Duration.ofMillis(250);

    private final PageOutboxMapper mapper;
    private final Writer writer;
    private final Writer.Source truth;
    private final Duration patience;
    private final Chore chore = new Chore("pages outbox", POLL, this::drain);

    /** The outcome of the drain that has not begun yet. It sees every row that is committed by now. */
    private final AtomicReference<CompletableFuture<Boolean>> nextDrain =
            new AtomicReference<>(new CompletableFuture<>());

    PageOutbox(PageOutboxMapper mapper, Writer writer, Writer.Source truth, Duration patience) {
        this.mapper = mapper;
        this.writer = writer;
        this.truth = truth;
        this.patience = patience;
    }

    /** Call it in the transaction that makes the change. */
    public void add(StaleKey stale) {
        addAll(List.of(stale));
    }

    public void addAll(List<StaleKey> keys) {
        keys.stream()
                .collect(Collectors.groupingBy(stale -> Stage.of(stale.key())))
                .forEach(mapper::add);
    }

    /** Waits briefly for what has been committed, and says whether the store has it. If not, it will get there later. */
    public boolean flush() {
        CompletableFuture<Boolean> drained = requireNonNull(nextDrain.get()).copy();
        chore.runSoon();
        return drained.completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    Chore chore() {
        return chore;
    }

    private void drain() {
        CompletableFuture<Boolean> outcome = requireNonNull(nextDrain.getAndSet(new CompletableFuture<>()));
        try {
            if (mapper.any() != null) {
                for (Stage stage : Stage.values()) drain(stage);
            }
            outcome.complete(true);
        } finally {
            outcome.complete(false);
        }
    }

    private void drain(Stage stage) {
        List<PageOutboxMapper.Row> waiting;
        List<PageOutboxMapper.Row> batch;
        do {
            waiting = mapper.oldest(stage, StaleKey.BATCH);
            if (waiting.isEmpty()) return;
            batch = StaleKey.batch(waiting, PageOutboxMapper.Row::stale);
            writer.publish(batch.stream().map(PageOutboxMapper.Row::storeKey).toList(), slots -> {
                Map<Slot, Map<String, byte[]>> present = truth.read(slots);
                // What was just read may name something that was committed after the earlier stage was drained.
                if (stage.earlier() instanceof Stage earlier) drain(earlier);
                return present;
            });
            mapper.remove(batch);
        } while (batch.size() < waiting.size() || waiting.size() == StaleKey.BATCH);
    }
}
