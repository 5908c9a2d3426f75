package dev.vitrine.render.page;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Counts the requests whose version failed to render, and logs the cause once a minute for each version. */
@Component
final class Failures {
    private static final Logger log = LoggerFactory.getLogger(Failures.class);

    private final Counter count;
    private final Cache<Edition.Identity, Boolean> logged = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    Failures(MeterRegistry meters) {
        this.count = meters.counter("vitrine.render.failures");
    }

    void report(Job job, String reason) {
        count.increment();
        Edition.Identity edition = job.edition().identity();
        if (logged.asMap().putIfAbsent(edition, true) == null) {
            log.warn(
                    "Version {} of {} fails to render: {}",
                    edition.label(),
                    edition.url(),
                    reason.replaceAll("\\p{Cntrl}", " "));
        }
    }
}
