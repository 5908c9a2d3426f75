package dev.vitrine.render.rules;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.model.rules.SwitchValue;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.stereotype.Component;

/** Holds control's set and this node's own overrides, in memory and on disk. */
@Component
@EnableConfigurationProperties(NodeSettings.class)
public final class NodeRules {
    private static final Logger log = LoggerFactory.getLogger(NodeRules.class);
    private static final int MAX_OVERRIDES = 100;

    private final RuleFile file;
    private final String site;
    private final Clock clock;
    private final Map<String, SwitchValue> overrides = new ConcurrentHashMap<>();
    /** Never held for the disk, since a request may have to take it. */
    private final Object applying = new Object();

    private volatile InForce inForce;
    private volatile boolean saved = true;

    NodeRules(NodeSettings settings, Clock clock) {
        this.file = new RuleFile(settings.folder());
        this.site = settings.site();
        this.clock = clock;
        RuleFile.Content content = file.read();
        content.overrides().forEach(value -> overrides.put(value.name(), value));
        this.inForce = new InForce(
                content.rules(),
                overrides.values(),
                site,
                clock.instant(),
                Math.min(content.rules().revision(), clock.millis()));
    }

    public InForce at(long now) {
        InForce present = inForce;
        if (now < present.expiresAt()) return present;
        synchronized (applying) {
            if (now >= inForce.expiresAt()) layOut(inForce.rules(), inForce.expiresAt());
            return inForce;
        }
    }

    public InForce now() {
        return at(clock.millis());
    }

    /** An older set, as from a copy of control that is behind, is ignored. */
    public void apply(Rules rules) {
        synchronized (applying) {
            if (rules.revision() <= inForce.rules().revision()) return;
            layOut(rules, Math.min(rules.revision(), clock.millis()));
        }
        save();
    }

    public List<SwitchValue> overrides() {
        overrides.values().removeIf(value -> value.hasExpired(clock.instant()));
        return overrides.values().stream()
                .sorted(Comparator.comparing(SwitchValue::name))
                .toList();
    }

    /** Null removes the override. */
    public void override(String name, @Nullable SwitchValue value) {
        synchronized (applying) {
            if (value == null) overrides.remove(name);
            else if (overrides.containsKey(name) || overrides().size() < MAX_OVERRIDES) overrides.put(name, value);
            else throw Refusal.invalid("A node can have at most " + MAX_OVERRIDES + " overrides.");
            layOut(inForce.rules(), clock.millis());
        }
        save();
    }

    /** Tries again if the last save failed. */
    public void ensureSaved() {
        if (!saved) save();
    }

    private void layOut(Rules rules, long changedAt) {
        inForce = new InForce(rules, overrides.values(), site, clock.instant(), changedAt);
    }

    /** A full disk must not keep a rule from taking effect. */
    private synchronized void save() {
        try {
            file.write(new RuleFile.Content(inForce.rules(), overrides()));
            saved = true;
        } catch (UncheckedIOException e) {
            if (saved)
                log.error("The rules are in force, but not saved for a restart: {}", String.valueOf(e.getCause()));
            saved = false;
        }
    }
}
