package dev.vitrine.heterogeneous.changes;

import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What some messages come to: changes by lane, and the kinds of which anything may have changed. */
record Notice(Map<Lane, Set<Change>> changes, Set<String> wholeKinds) {
    Notice() {
        this(new EnumMap<>(Lane.class), new HashSet<>());
    }

    void add(Lane lane, Change change) {
        changes.computeIfAbsent(lane, _ -> new LinkedHashSet<>()).add(change);
    }

    int size() {
        return changes.values().stream().mapToInt(Set::size).sum();
    }
}
