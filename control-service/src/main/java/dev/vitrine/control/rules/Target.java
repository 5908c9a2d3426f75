package dev.vitrine.control.rules;

import dev.vitrine.model.Digests;

/** What a rule is about. */
public record Target(Kind kind, String name) {
    /** Its key in SQL, within its kind. A page's is the page's own id. */
    String id() {
        return Digests.name(name);
    }
}
