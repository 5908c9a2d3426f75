package dev.vitrine.control.switches;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.vitrine.control.fleet.Fleet;
import dev.vitrine.control.rules.Action;
import dev.vitrine.control.rules.Edits;
import dev.vitrine.control.rules.Entry;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.control.rules.Signature;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.Switch;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Sets switches, says how they stand, and clears away those that have expired. */
@Service
public class Switches {
    /**
     * One switch or flag.
     *
     * @param value on a node whose site has none of its own, and that has no override
     * @param settings what has been set, for all nodes and for sites
     * @param overriddenOn the nodes that have a value of their own
     */
    public record SwitchState(
            String name,
            Switch.Type type,
            String description,
            @JsonProperty("default") @Nullable Object byDefault,
            @Nullable Object value,
            List<Entry<Rule.Setting>> settings,
            List<String> overriddenOn) {}

    private final RuleBook book;
    private final Fleet fleet;
    private final Clock clock;

    Switches(RuleBook book, Fleet fleet, Clock clock) {
        this.book = book;
        this.fleet = fleet;
        this.clock = clock;
    }

    public String set(Edits edits, Rule.Setting setting, Signature signature) {
        edits.set(setting, signature);
        String message = setting.name() + " is " + setting.value() + where(setting.site())
                + (setting.expiresAt() == null ? "." : " until " + setting.expiresAt() + ".");
        if (setting.site() instanceof String site
                && fleet.live().stream().noneMatch(node -> node.site().equals(site))) {
            message += " No live node is of that site.";
        }
        return message + overrides(setting.name());
    }

    public String reset(Edits edits, String name, @Nullable String site, Signature signature) {
        boolean wasSet = edits.remove(Rule.Setting.target(name, site), signature);
        return name + (wasSet ? " is no longer set" : " was not set") + where(site) + "." + overrides(name);
    }

    /** Every switch, then the flags that are set. */
    public List<SwitchState> all() {
        Map<String, List<Entry<Rule.Setting>>> set = book.held().switchesAt(clock.instant()).stream()
                .collect(Collectors.groupingBy(entry -> entry.rule().name(), TreeMap::new, Collectors.toList()));
        List<SwitchState> all = new ArrayList<>();
        for (Switch known : Switch.values()) {
            List<Entry<Rule.Setting>> settings = set.getOrDefault(known.label(), List.of());
            all.add(state(known.label(), known.type(), known.description(), known.byDefault(), settings));
        }
        set.forEach((name, settings) -> {
            if (!name.startsWith(Switch.FLAG)) return;
            all.add(state(name, Switch.Type.FLAG, "A flag that templates read as ${" + name + "}.", null, settings));
        });
        return all;
    }

    /** Nodes drop a value by their own clocks. This is for the history, and to keep the set small. */
    @Scheduled(fixedDelay = 1000)
    void expire() {
        Instant now = clock.instant();
        List<Entry<Rule.Setting>> expired = book.held().all(Rule.Setting.class).stream()
                .filter(entry -> entry.rule().forNodes().hasExpired(now))
                .toList();
        if (expired.isEmpty()) return;
        book.revise(edits ->
                expired.forEach(entry -> edits.conclude(entry, Action.EXPIRED, entry.rule(), "Its time was up.")));
    }

    private SwitchState state(
            String name,
            Switch.Type type,
            String description,
            @Nullable Object byDefault,
            List<Entry<Rule.Setting>> settings) {
        Object value = byDefault;
        for (Entry<Rule.Setting> entry : settings) {
            if (entry.rule().site() == null) value = entry.rule().value();
        }
        return new SwitchState(name, type, description, byDefault, value, settings, overriddenOn(name));
    }

    private List<String> overriddenOn(String name) {
        Instant now = clock.instant();
        return fleet.live().stream()
                .filter(node ->
                        node.overrides().stream().anyMatch(own -> own.name().equals(name) && !own.hasExpired(now)))
                .map(NodeReport::node)
                .toList();
    }

    private String overrides(String name) {
        List<String> nodes = overriddenOn(name);
        return nodes.isEmpty() ? "" : " An override wins over this on " + String.join(", ", nodes) + ".";
    }

    private static String where(@Nullable String site) {
        return site == null ? "" : " for the site " + site;
    }
}
