package dev.vitrine.render.read;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.model.Causes;
import dev.vitrine.render.rules.InForce;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One step of a read chain, behind its circuit breaker. A step never fails: it has an answer, or it has none. */
abstract sealed class Step permits StoreStep, OriginStep {
    static final CompletableFuture<Optional<Found>> NO_ANSWER = completedFuture(Optional.empty());

    private static final Logger log = LoggerFactory.getLogger(Step.class);
    private static final CircuitBreakerConfig BREAKER = CircuitBreakerConfig.custom()
            .slidingWindowSize(20)
            .minimumNumberOfCalls(5)
            .waitDurationInOpenState(Duration.ofSeconds(1))
            .permittedNumberOfCallsInHalfOpenState(3)
            .writableStackTraceEnabled(false)
            .build();

    /** One read on its way down a chain. */
    record Attempt(Address<?> address, String key, InForce rules, Deadlines.Deadline deadline, boolean inBackground) {
        Attempt(Address<?> address, InForce rules, Deadlines.Deadline deadline, boolean inBackground) {
            this(address, address.key().text(), rules, deadline, inBackground);
        }
    }

    final Tier tier;
    private final CircuitBreaker breaker;
    private final AtomicBoolean failing = new AtomicBoolean();

    Step(Tier tier) {
        this.tier = tier;
        this.breaker = CircuitBreaker.of(tier.label(), BREAKER);
    }

    /** Whether its breaker has opened, and no call has succeeded since. */
    boolean isDown() {
        return failing.get();
    }

    /** Whether there is time or budget for this attempt. */
    abstract boolean admits(Attempt attempt);

    abstract CompletableFuture<Optional<Found>> ask(Attempt attempt);

    final CompletableFuture<Optional<Found>> read(Attempt attempt) {
        if (!breaker.tryAcquirePermission()) return NO_ANSWER;
        if (!admits(attempt)) {
            breaker.releasePermission();
            return NO_ANSWER;
        }
        return ask(attempt).handle((found, failure) -> {
            if (failure == null) {
                breaker.onSuccess(0, TimeUnit.NANOSECONDS);
                if (failing.get() && failing.getAndSet(false)) log.info("The {} answers again.", tier.label());
                return found;
            }
            breaker.onError(0, TimeUnit.NANOSECONDS, failure);
            if (breaker.getState() == CircuitBreaker.State.OPEN && !failing.getAndSet(true)) {
                log.warn("Reads go round the {}: {}", tier.label(), Causes.of(failure));
            }
            return Optional.empty();
        });
    }
}
