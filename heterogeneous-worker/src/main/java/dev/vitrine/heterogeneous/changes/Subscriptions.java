package dev.vitrine.heterogeneous.changes;

import dev.vitrine.catalog.Schema;
import dev.vitrine.heterogeneous.PipelineSettings;
import dev.vitrine.lanes.Failed;
import dev.vitrine.lanes.Subscription;
import dev.vitrine.lanes.Topic;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The topics that the worker consumes beside its lanes. */
@Configuration(proxyBeanMethods = false)
class Subscriptions {
    /** After each batch, so that a large backlog does not race round while its source is down. */
    private static final Duration BREATH = Duration.ofMillis(100);

    /** Null, and so no bean, unless the schema names topics. A message with no value only helps Kafka to compact. */
    @Bean
    @Nullable
    Subscription binlog(Schema schema, Messages messages) {
        if (!(schema.binlog().topics() instanceof Pattern topics)) return null;
        return Subscription.to(
                "vitrine.binlog",
                topics,
                batch -> messages.acceptAll(batch.stream()
                        .filter(message -> message.value() != null)
                        .map(message -> Failed.of(message, ""))
                        .toList()));
    }

    /** All wait equally long, so the topic is in the order in which they are due. */
    @Bean
    Subscription later(Messages messages, PipelineSettings settings, Clock clock) {
        long delay = settings.retryDelay().toMillis();
        return Subscription.to(Topic.LATER, batch -> {
            long due = batch.getLast().timestamp() + delay - clock.millis();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Math.min(delay, Math.max(due, BREATH.toMillis()))));
            messages.acceptAll(batch.stream()
                    .map(message -> new Failed(message.key(), message.value(), ""))
                    .toList());
        });
    }
}
