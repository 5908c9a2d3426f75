package dev.vitrine.cms.catalog;

import dev.vitrine.cms.catalog.CatalogOutboxMapper.Pending;
import dev.vitrine.lanes.Lanes;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.store.Chore;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * Carries changes from the transaction that made them to Kafka. A row goes only once Kafka has its messages, so a
 * crash repeats them and an outage delays them. Each lane has its own sender, and waits for no other's backlog.
 */
@Component
final class CatalogOutbox implements SmartLifecycle {
    /** How soon rows are found that another copy left behind. */
    private static final Duration POLL = Duration.ofMillis(500);

    private static final int ROWS_AT_ONCE = 20;

    private final CatalogOutboxMapper mapper;
    private final Lanes lanes;
    private final Transactions transactions;
    private final Map<Lane, Chore> senders = new EnumMap<>(Lane.class);

    CatalogOutbox(CatalogOutboxMapper mapper, Lanes lanes, Transactions transactions) {
        this.mapper = mapper;
        this.lanes = lanes;
        this.transactions = transactions;
        for (Lane lane : List.of(Lane.NORMAL, Lane.REFRESH)) {
            senders.put(lane, new Chore("catalogue's " + lane.label() + " outbox", POLL, () -> send(lane)));
        }
    }

    /** Call it in the transaction that makes the changes. */
    void add(Lane lane, List<Change> changes) {
        if (!changes.isEmpty()) mapper.add(lane.label(), Json.MAPPER.writeValueAsString(changes));
    }

    void sendSoon(Lane lane) {
        if (senders.get(lane) instanceof Chore sender) sender.runSoon();
    }

    private void send(Lane lane) {
        transactions.run(() -> {
            List<Pending> rows = mapper.claim(lane.label(), ROWS_AT_ONCE);
            lanes.send(
                    Topic.CHANGES,
                    lane,
                    rows.stream()
                            .flatMap(row -> Stream.of(Json.MAPPER.readValue(row.changes(), Change[].class)))
                            .toList());
            rows.forEach(row -> mapper.remove(row.id()));
            if (rows.size() == ROWS_AT_ONCE) sendSoon(lane);
        });
    }

    @Override
    public void start() {
        senders.values().forEach(Chore::start);
    }

    @Override
    public void stop() {
        senders.values().forEach(Chore::stop);
    }

    @Override
    public boolean isRunning() {
        return senders.values().stream().anyMatch(Chore::isRunning);
    }
}
