package dev.vitrine.control.fleet;

import dev.vitrine.model.rules.NodeReport;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** What one copy of control tells another. Any of it may be lost: SQL, or the node's next poll, says it again. */
@HttpExchange("/internal/copy")
interface Copy {
    @PostExchange("/joined")
    void joined();

    @PostExchange("/ping")
    void ping();

    @PostExchange("/revised")
    void revised();

    @PostExchange("/heard")
    void heard(@RequestBody NodeReport report);

    @PostExchange("/left")
    void left(@RequestParam String node);
}
