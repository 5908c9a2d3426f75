package dev.vitrine.heterogeneous.source;

import dev.vitrine.model.catalog.Pipeline;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands before one source, and keeps to its concurrency, its rate, its {@code Retry-After} and its breaker. */
final class Gate {
    private static final Duration WELL_FOR = Duration.ofSeconds(5);

    final String name;
    final Connector connector;
    /** How many calls one caller has under way. That keeps the queue here short, so no lane waits for another's batch. */
    final int width;

    private final Duration timeout;
    private final Semaphore places;
    private final RateLimiter rate;
    private final CircuitBreaker breaker;
    private final Clock clock;
    private volatile Instant closedUntil = Instant.MIN;
    private volatile Instant wellUntil = Instant.MIN;
    private volatile @Nullable String lastFailure;

    Gate(String name, Connector connector, Duration timeout, int concurrency, int perSecond, Clock clock) {
        this.name = name;
        this.connector = connector;
        this.width = Math.min(concurrency, perSecond);
        this.timeout = timeout;
        this.places = new Semaphore(concurrency, true);
        this.clock = clock;
        int burst = Math.max(1, perSecond / 20);
        this.rate = RateLimiter.of(
                name,
                RateLimiterConfig.custom()
                        .limitForPeriod(burst)
                        .limitRefreshPeriod(Duration.ofSeconds(burst).dividedBy(perSecond))
                        .timeoutDuration(timeout.plusSeconds(1))
                        .build());
        this.breaker = CircuitBreaker.of(
                name,
                CircuitBreakerConfig.custom()
                        .slidingWindowSize(20)
                        .minimumNumberOfCalls(10)
                        .failureRateThreshold(90)
                        .waitDurationInOpenState(Duration.ofSeconds(2))
                        .permittedNumberOfCallsInHalfOpenState(3)
                        .build());
    }

    /** Throws only {@link SourceFailure}. */
    <T> T call(Supplier<T> call) {
        if (isAskedToWait() || !breaker.tryAcquirePermission()) {
            throw SourceFailure.ofSource("is left alone for now. It last " + lastFailure);
        }
        if (!enter()) {
            breaker.releasePermission();
            throw SourceFailure.ofSource("has no call to spare within its limits");
        }
        try {
            T answer = call.get();
            breaker.onSuccess(0, TimeUnit.NANOSECONDS);
            wellUntil = clock.instant().plus(WELL_FOR);
            return answer;
        } catch (RuntimeException e) {
            throw noted(SourceFailure.of(e));
        } finally {
            places.release();
        }
    }

    boolean isWell() {
        return clock.instant().isBefore(wellUntil);
    }

    Pipeline.SourceState state() {
        boolean up = !isAskedToWait()
                && breaker.getState() == CircuitBreaker.State.CLOSED
                && (lastFailure == null || !wellUntil.equals(Instant.MIN));
        return new Pipeline.SourceState(name, up, lastFailure == null ? null : "It " + lastFailure + ".");
    }

    private boolean enter() {
        try {
            if (!rate.acquirePermission() || !places.tryAcquire(timeout.toMillis(), TimeUnit.MILLISECONDS))
                return false;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
        if (!isAskedToWait()) return true;
        places.release();
        return false;
    }

    private boolean isAskedToWait() {
        return clock.instant().isBefore(closedUntil);
    }

    private SourceFailure noted(SourceFailure failure) {
        if (failure.scope == SourceFailure.Scope.RECORD) {
            breaker.onSuccess(0, TimeUnit.NANOSECONDS);
            return failure;
        }
        lastFailure = failure.getMessage();
        breaker.onError(0, TimeUnit.NANOSECONDS, failure);
        if (failure.scope == SourceFailure.Scope.SOURCE) wellUntil = Instant.MIN;
        if (failure.retryAfter.isPositive()) closedUntil = clock.instant().plus(failure.retryAfter);
        return failure;
    }
}
