package dev.vitrine.control.rules;

import dev.vitrine.model.Json;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The changes that will make up one revision. Those that would change nothing are left out. */
public final class Edits {
    private record Edit(Action action, Rule rule, Signature signature) {}

    private final RuleSet present;
    private final Map<Target, Edit> edits = new LinkedHashMap<>();

    Edits(RuleSet present) {
        this.present = present;
    }

    /** The set before these edits. No other change can come between. */
    public RuleSet present() {
        return present;
    }

    public void set(Rule rule, Signature signature) {
        if (!rule.equals(present.get(rule.target()))) add(Action.SET, rule, signature);
    }

    /** Says whether there was such a rule. */
    public boolean remove(Target target, Signature signature) {
        if (!(present.get(target) instanceof Rule rule)) return false;
        add(Action.REMOVED, rule, signature);
        return true;
    }

    /**
     * Acts on what control concluded about a rule, unless that has changed since. So of two copies that come to the
     * same conclusion, one acts.
     */
    public void conclude(Entry<?> judged, Action action, Rule rule, String reason) {
        if (present.entry(rule.target(), Rule.class) instanceof Entry<Rule> now
                && now.revision() == judged.revision()) {
            add(action, rule, Signature.ofControl(reason));
        }
    }

    void add(Action action, Rule rule, Signature signature) {
        edits.put(rule.target(), new Edit(action, rule, signature));
    }

    List<Row> rows(long revision, Instant now) {
        return edits.values().stream()
                .map(edit -> new Row(
                        revision,
                        edit.rule().target().kind(),
                        edit.rule().target().id(),
                        edit.action(),
                        Json.MAPPER.writeValueAsString(edit.rule()),
                        edit.signature().by(),
                        now,
                        edit.signature().reason()))
                .toList();
    }
}
