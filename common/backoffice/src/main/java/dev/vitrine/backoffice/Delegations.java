package dev.vitrine.backoffice;

import dev.vitrine.model.Json;
import dev.vitrine.model.Secret;
import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.BadCredentialsException;

/**
 * Lets the CMS call control as its own caller, with a signed statement of who that is. It lasts a minute and never
 * reaches a browser. Control checks it without SQL.
 */
public final class Delegations {
    private record Statement(Caller caller, long expires) {}

    private static final String PREFIX = "delegated.";
    private static final String PURPOSE = "delegation";
    private static final Duration LIFE = Duration.ofMinutes(1);

    private final Secret secret;
    private final Clock clock;

    Delegations(Secret secret, Clock clock) {
        this.secret = secret;
        this.clock = clock;
    }

    /** The value of an {@code Authorization} header. */
    public String authorization(Caller caller) {
        byte[] json = Json.MAPPER.writeValueAsBytes(new Statement(caller, clock.millis() + LIFE.toMillis()));
        return "Bearer " + PREFIX + secret.seal(PURPOSE, json);
    }

    /** Null if this is some other kind of token. */
    @Nullable
    Caller caller(String token) {
        if (!token.startsWith(PREFIX)) return null;
        if (secret.unseal(PURPOSE, token.substring(PREFIX.length())) instanceof byte[] json
                && Json.MAPPER.readValue(json, Statement.class) instanceof Statement statement
                && clock.millis() < statement.expires()) {
            return statement.caller();
        }
        throw new BadCredentialsException(
                "The CMS and control must have the same VITRINE_SECRET, and agree on the time.");
    }
}
