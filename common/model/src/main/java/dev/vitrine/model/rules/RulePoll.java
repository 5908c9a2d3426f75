package dev.vitrine.model.rules;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** How render nodes follow control. It is HTTP and not Redis, because switches are needed most when Redis is down. */
@HttpExchange("/internal/rules")
public interface RulePoll {
    /** How long control holds a poll that has nothing new. It is also the period of a node's heartbeat. */
    Duration HOLD = Duration.ofSeconds(1);

    /**
     * The set, as soon as its revision is above the report's; or null after {@link #HOLD}. A node that is starting does
     * not {@code wait}, and is answered at once.
     */
    @PostExchange("/poll")
    @Nullable
    Rules poll(@RequestBody NodeReport report, @RequestParam boolean wait);

    /** A node that is shutting down says so, and changes no longer wait for it. */
    @PostExchange("/leave")
    void leave(@RequestParam String node);
}
