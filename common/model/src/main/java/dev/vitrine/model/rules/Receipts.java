package dev.vitrine.model.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.HttpExchange;

/** How the CMS learns from control whether shoppers see what was just published. */
@HttpExchange("/internal/receipts")
public interface Receipts {
    /** How long control waits for nodes that do not have the change yet. */
    Duration PATIENCE = Duration.ofSeconds(1);

    /**
     * Asks every live node.
     *
     * @param field {@code current}, {@code predeploy} or {@code abVersion}, as in {@link Explainer.Explanation#held}
     * @param version what it now holds, or null if it was emptied
     */
    @GetExchange
    Reach reach(
            @RequestParam String url,
            @RequestParam String field,
            @RequestParam(required = false) @Nullable String version);

    /**
     * How far a change has come. The counts are absent if control could not be asked.
     *
     * @param nodes how many are live
     * @param reached how many of them have the change
     * @param live on how many it has its effect: no rule hides it, and a gray has a share
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Reach(
            @Nullable Integer nodes,
            @Nullable Integer reached,
            @Nullable Integer live,
            String message) {
        public static Reach unknown(String message) {
            return new Reach(null, null, null, message);
        }
    }
}
