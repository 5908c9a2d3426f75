package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Credentials;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Bounds the guessing of passwords, in SQL so that every copy of the CMS counts together. An attempt is counted before
 * it is checked, so that many at once gain nothing. The tightest limit is on a name from one address: a stranger's
 * guesses do not lock its owner out.
 */
@Component
final class Throttle {
    private static final Duration WINDOW = Duration.ofMinutes(10);
    private static final int FOR_A_NAME_FROM_AN_ADDRESS = 5;
    private static final int FOR_A_NAME = 50;
    private static final int FROM_AN_ADDRESS = 100;

    private final ThrottleMapper mapper;
    private final Texts texts;
    private final Clock clock;

    Throttle(ThrottleMapper mapper, Texts texts, Clock clock) {
        this.mapper = mapper;
        this.texts = texts;
        this.clock = clock;
    }

    void attempt(String name, String address) {
        mapper.forgetBefore(clock.instant().minus(WINDOW));
        count("", address, FROM_AN_ADDRESS);
        count(Credentials.hash(name), address, FOR_A_NAME_FROM_AN_ADDRESS);
        count(Credentials.hash(name), "", FOR_A_NAME);
    }

    void succeeded(String name, String address) {
        mapper.takeBack("", address);
        mapper.takeBack(Credentials.hash(name), "");
        mapper.forget(Credentials.hash(name), address);
    }

    void forgive(String name) {
        mapper.forgetName(Credentials.hash(name));
    }

    private void count(String name, String address, int limit) {
        mapper.add(name, address, clock.instant());
        if (mapper.startIfOver(name, address, limit) instanceof Instant start) {
            long seconds = Math.max(
                    1, Duration.between(clock.instant(), start.plus(WINDOW)).toSeconds());
            throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, texts.get("sign-in.throttled", Math.ceilDiv(seconds, 60)))
                    .with("field", "password");
        }
    }
}
