package dev.vitrine.render.read;

import dev.vitrine.model.Origin;
import dev.vitrine.model.rules.Switch;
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
    private final int configuredRate;
    private volatile Budget budget;

    private record Budget(int perSecond, RateLimiter all, RateLimiter background) {
        Budget(int perSecond) {
            this(perSecond, limiter(perSecond), limiter(Math.ceilDiv(perSecond, BACKGROUND_SHARE)));
        }
    }

    OriginStep(Tier tier, Origin origin, int perSecond, InstantSource clock) {
        super(tier);
        this.origin = origin;
        this.clock = clock;
        this.configuredRate = perSecond;
        this.budget = new Budget(perSecond);
    }

    @Override
    boolean admits(Attempt attempt) {
        int rate = (int)
                attempt.rules().number(tier == Tier.UPSTREAM ? Switch.UPSTREAM_RATE : Switch.CMS_RATE, configuredRate);
        Budget present = budget;
        if (present.perSecond() != rate) {
            present = new Budget(rate);
            budget = present;
        }
        return (!attempt.inBackground() || present.background().acquirePermission())
                && present.all().acquirePermission();
    }

    @Override
    CompletableFuture<Optional<Found>> ask(Attempt attempt) {
        long now = clock.millis();
        return CompletableFuture.supplyAsync(
                () -> Optional.of(Found.of(tier, origin.read(attempt.key()), now * 1000, now)),
                Thread::startVirtualThread);
    }

    private static RateLimiter limiter(int perSecond) {
        return RateLimiter.of(
                "origin",
                RateLimiterConfig.custom()
                        .limitForPeriod(perSecond)
                        .limitRefreshPeriod(Duration.ofSeconds(1))
                        .timeoutDuration(Duration.ZERO)
                        .build());
    }
}
