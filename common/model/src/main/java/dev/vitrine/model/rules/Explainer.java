package dev.vitrine.model.rules;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.HttpExchange;

/** What a render node answers on its internal port. */
@HttpExchange("/internal/explain")
public interface Explainer {
    /**
     * What the node would serve. It reads and renders as for a shopper, but counts no view.
     *
     * @param url a shopper's, or a pattern, for which nothing is rendered
     * @param visitor the value of the cookie {@code vitrine_visitor}. Without one, the answer is for a visitor outside
     *     any gray that is below 100 percent
     */
    @GetExchange
    Explanation explain(@RequestParam String url, @RequestParam(required = false) @Nullable String visitor);

    /**
     * One node's answer.
     *
     * @param status that a shopper would get
     * @param page the URL or pattern that the request belongs to
     * @param version as in {@code Vitrine-Version}
     * @param rule what decided: {@code takedown}, {@code no-page}, {@code pin}, {@code gray} or {@code current}; or
     *     {@code unknown} if no tier could tell
     * @param tier the farthest that had to be asked
     * @param records the keys that the page was built from
     * @param held the page's channels as the node has them, whatever the rules say: {@code current} is a release's
     *     version, and {@code predeploy} and {@code abVersion} are snapshot ids
     * @param grayPercent of the gray that is in force on the page
     * @param problem why the chosen version failed to render, or why no tier could tell
     */
    record Explanation(
            String node,
            String site,
            long revision,
            int status,
            @Nullable PageUrl page,
            @Nullable String version,
            String rule,
            String tier,
            boolean stale,
            List<String> records,
            Map<String, Version> held,
            @Nullable Double grayPercent,
            @Nullable String problem) {}
}
