package dev.vitrine.model.page;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A template with everything that it needs, as it was when a page was published.
 *
 * @param sources by name: the template itself, and each one whose fragments it uses
 * @param assets immutable URLs, by asset path
 */
public record FrozenTemplate(String name, Map<String, String> sources, Map<String, String> assets) {
    public FrozenTemplate {
        sources = Collections.unmodifiableMap(new TreeMap<>(sources));
        assets = Collections.unmodifiableMap(new TreeMap<>(assets));
    }
}
