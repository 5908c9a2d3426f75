package dev.vitrine.render.read;

import dev.vitrine.model.Origin;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Asks the CMS or fetch-now, within a budget of calls a second, so that losing Redis does not take them down too. */
final class OriginStep extends Step {
    /** Rechecks may use a quarter of the budget. The rest is kept for shoppers, who have nothing else. */
    private static final int BACKGROUND_SHARE = 4;

    private final Origin origin;
    private final InstantSource clock;
    private final RateLimiter budget;
    private final RateLimiter backgroundBudget;

    OriginStep(Tier tier, Origin origin, int perSecond, InstantSource clock) {
        super(tier);
        this.origin = origin;
        this.clock = clock;
        this.budget = limiter(perSecond);
        this.backgroundBudget = limiter(Math.ceilDiv(perSecond, BACKGROUND_SHARE));
    }

    @Override
    boolean admits(Attempt attempt) {
        return (!attempt.inBackground() || backgroundBudget.acquirePermission()) && budget.acquirePermission();
    }

    @Override
    CompletableFuture<Optional<Found>> ask(Attempt attempt) {
        long now = clock.millis();
        return CompletableFuture.supplyAsync(
                () -> Optional.of(
                        Found.of(tier, origin.read(attempt.address().key().text()), now * 1000, now)),
                Thread::startVirtualThread);
    }

    private RateLimiter limiter(int perSecond) {
        return RateLimiter.of(
                tier.label(),
                RateLimiterConfig.custom()
                        .limitForPeriod(perSecond)
                        .limitRefreshPeriod(Duration.ofSeconds(1))
                        .timeoutDuration(Duration.ZERO)
                        .build());
    }
}
