package dev.vitrine.cms.publish;

import dev.vitrine.cms.Labelled;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One republishing of the live pages that use a template.
 *
 * @param done how many of the {@code total} pages have an outcome
 * @param outcomes how many pages have each
 * @param release the one release that all its pages share, once there is one
 */
public record Batch(
        Version id,
        String template,
        State state,
        int total,
        int done,
        Map<String, Integer> outcomes,
        @Nullable Version release,
        @Nullable String problem,
        String madeBy,
        Instant madeAt,
        @Nullable String note) {
    public enum State implements Labelled {
        PREDEPLOYING,
        PREDEPLOYED,
        RELEASED,
        DISCARDED,
        FAILED
    }

    public enum Outcome implements Labelled {
        PREDEPLOYED,
        /** Frozen for the release, but not predeployed: that channel holds somebody's work. */
        FROZEN,
        RELEASED,
        CURRENT,
        FAILS,
        CAMPAIGN,
        /** Released, taken offline or moved by somebody else meanwhile, and left so. */
        OVERTAKEN
    }

    /** {@code base} is the release whose data was taken. */
    public record Member(
            PageUrl url,
            Version base,
            @Nullable Version snapshot,
            Outcome outcome,
            @Nullable String reason) {}

    /** How many pages its release would take. */
    public int ready() {
        return outcomes.getOrDefault(Outcome.PREDEPLOYED.label(), 0) + outcomes.getOrDefault(Outcome.FROZEN.label(), 0);
    }
}
