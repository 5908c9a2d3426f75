package dev.vitrine.control.webhook;

import dev.vitrine.backoffice.SqlOutages;
import dev.vitrine.control.webhook.WebhookMapper.Cursor;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/**
 * Sends each receiver the histories of pages and rules, in order and at least once. The histories are the queue: a
 * receiver has only a cursor in them, so nothing is lost while control is down, and a slow one delays no other.
 */
@Service
@DependsOnDatabaseInitialization
class Webhooks implements InitializingBean {
    /** {@code waitingSince} is the time of the oldest event that it has not taken. */
    record WebhookState(
            String name,
            @Nullable Instant waitingSince,
            int failures,
            @Nullable String lastError) {}

    /** The events of one commit, and where the cursor stands after them. */
    private record Batch(List<Event> events, long revision, long version) {
        Instant time() {
            return events.getFirst().timestamp();
        }
    }

    private static final Logger log = LoggerFactory.getLogger(Webhooks.class);

    private static final Duration LEASE = Sender.TIMEOUT.multipliedBy(3);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);
    private static final Duration GIVE_UP_AFTER = Duration.ofDays(1);
    private static final int TRIES_AT_LEAST = 10;

    private final WebhookSettings settings;
    private final WebhookMapper mapper;
    private final Sender sender;
    private final Clock clock;
    private final Set<String> draining = ConcurrentHashMap.newKeySet();

    Webhooks(WebhookSettings settings, WebhookMapper mapper, Sender sender, Clock clock) {
        this.settings = settings;
        this.mapper = mapper;
        this.sender = sender;
        this.clock = clock;
    }

    @Override
    public void afterPropertiesSet() {
        settings.webhooks().keySet().forEach(this::cursor);
    }

    List<WebhookState> states() {
        return settings.webhooks().keySet().stream()
                .map(name -> {
                    Cursor cursor = cursor(name);
                    Instant since = next(cursor) instanceof Batch batch ? batch.time() : null;
                    return new WebhookState(name, since, cursor.failures(), cursor.lastError());
                })
                .toList();
    }

    @Scheduled(fixedDelay = 500)
    void drain() {
        settings.webhooks().forEach((name, receiver) -> {
            if (draining.add(name)) Thread.startVirtualThread(() -> drain(name, receiver));
        });
    }

    private void drain(String name, WebhookSettings.Receiver receiver) {
        try {
            boolean more = true;
            while (more) more = sendNext(name, receiver);
        } catch (RuntimeException e) {
            if (!SqlOutages.isOutage(e)) log.error("The webhook {} cannot be sent.", name, e);
        } finally {
            draining.remove(name);
        }
    }

    private boolean sendNext(String name, WebhookSettings.Receiver receiver) {
        Cursor cursor = cursor(name);
        if (cursor.busyUntil().isAfter(clock.instant()) || !(next(cursor) instanceof Batch batch)) return false;
        for (Event event : batch.events()) {
            Cursor leased = busy(cursor, LEASE, cursor.failures(), cursor.lastError());
            if (!mapper.move(name, cursor, leased)) return false;
            cursor = leased;
            if (!(sender.send(receiver, event) instanceof String error)) continue;
            if (cursor.failures() >= TRIES_AT_LEAST
                    && event.timestamp().plus(GIVE_UP_AFTER).isBefore(clock.instant())) {
                log.warn("The webhook {} is not sent {} again. {}", name, event.id(), error);
                continue;
            }
            if (cursor.failures() == 0) log.warn("The webhook {} failed, and is tried again. {}", name, error);
            Duration pause =
                    Duration.ofSeconds(Math.min(1L << Math.min(cursor.failures(), 20), LONGEST_PAUSE.toSeconds()));
            mapper.move(name, cursor, busy(cursor, pause, cursor.failures() + 1, error));
            return false;
        }
        return mapper.move(name, cursor, new Cursor(batch.revision(), batch.version(), Instant.EPOCH, 0, null));
    }

    /** The older of what is next in either history. */
    private @Nullable Batch next(Cursor cursor) {
        List<WebhookMapper.RuleChange> rules = mapper.nextRuleChanges(cursor.revision());
        List<WebhookMapper.PageChange> pages = mapper.nextPageChanges(cursor.version());
        if (!rules.isEmpty()
                && (pages.isEmpty()
                        || rules.getFirst().madeAt().isBefore(pages.getFirst().madeAt()))) {
            return new Batch(
                    rules.stream().map(Event::of).toList(), rules.getFirst().revision(), cursor.version());
        }
        if (pages.isEmpty()) return null;
        return new Batch(
                pages.stream().map(Event::of).toList(),
                cursor.revision(),
                pages.getFirst().version().millis());
    }

    private Cursor busy(Cursor cursor, Duration time, int failures, @Nullable String error) {
        return new Cursor(cursor.revision(), cursor.version(), clock.instant().plus(time), failures, error);
    }

    private Cursor cursor(String name) {
        if (mapper.cursor(name) instanceof Cursor cursor) return cursor;
        mapper.register(name);
        return cursor(name);
    }
}
