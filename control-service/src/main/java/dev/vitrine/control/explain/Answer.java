package dev.vitrine.control.explain;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.rules.Explainer.Explanation;

/** What came of asking one node. */
public sealed interface Answer {
    record Given(@JsonValue Explanation explanation) implements Answer {}

    record Missing(String node, String site, String error) implements Answer {}
}
