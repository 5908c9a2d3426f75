package dev.vitrine.control.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.control.rules.Action;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.model.Json;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a receiver is sent. The id is the same each time that it is. */
record Event(String id, String type, Instant timestamp, Details data) {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Details(
            @Nullable PageUrl url,
            @Nullable String product,
            @Nullable String channel,
            @Nullable Version version,
            String by,
            @Nullable String reason) {}

    static Event of(WebhookMapper.PageChange change) {
        String channel = change.channel().toLowerCase(Locale.ROOT);
        return new Event(
                "page-" + change.version() + "-" + change.pageId(),
                change.snapshotId() == null ? "page.withdrawn" : "page.published",
                change.madeAt(),
                new Details(change.url(), null, channel, change.version(), change.madeBy(), change.note()));
    }

    static Event of(WebhookMapper.RuleChange change) {
        String id = "rule-" + change.revision() + "-" + change.targetId();
        if (change.action() == Action.ABORTED) {
            Rule.Gray gray = Json.MAPPER.readValue(change.content(), Rule.Gray.class);
            var details = new Details(gray.url(), null, null, gray.snapshot(), change.madeBy(), change.reason());
            return new Event(id, "gray.aborted", change.madeAt(), details);
        }
        Rule.Takedown takedown = Json.MAPPER.readValue(change.content(), Rule.Takedown.class);
        var details = new Details(takedown.url(), takedown.product(), null, null, change.madeBy(), change.reason());
        return new Event(id, "takedown." + change.action().label(), change.madeAt(), details);
    }
}
