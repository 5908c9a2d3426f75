package dev.vitrine.control.rules;

import dev.vitrine.model.Json;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.model.rules.SwitchValue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;

/** Every rule at one revision. It never changes. */
public final class RuleSet {
    private final long revision;
    private final Map<Target, Entry<Rule>> entries;
    private final Supplier<byte[]> json = SingletonSupplier.of(() -> Json.write(forNodes()));

    private RuleSet(long revision, Map<Target, Entry<Rule>> entries) {
        this.revision = revision;
        this.entries = entries;
    }

    static RuleSet empty(long revision) {
        return new RuleSet(revision, Map.of());
    }

    RuleSet with(List<Row> changes) {
        Map<Target, Entry<Rule>> next = new LinkedHashMap<>(entries);
        long last = revision;
        for (Row change : changes) {
            Entry<Rule> entry = change.entry();
            if (change.action().stands()) next.put(entry.rule().target(), entry);
            else next.remove(entry.rule().target());
            last = Math.max(last, change.revision());
        }
        return new RuleSet(last, next);
    }

    public long revision() {
        return revision;
    }

    int size() {
        return entries.size();
    }

    public @Nullable Rule get(Target target) {
        return entries.get(target) instanceof Entry<Rule> entry ? entry.rule() : null;
    }

    public <R extends Rule> @Nullable Entry<R> entry(Target target, Class<R> type) {
        return entries.get(target) instanceof Entry<Rule> entry ? narrow(entry, type) : null;
    }

    public <R extends Rule> List<Entry<R>> all(Class<R> type) {
        return entries.values().stream()
                .filter(entry -> type.isInstance(entry.rule()))
                .map(entry -> narrow(entry, type))
                .toList();
    }

    /** Without those that have expired, which stay in the set until SQL can be told. */
    public List<Entry<Rule.Setting>> switchesAt(Instant now) {
        return all(Rule.Setting.class).stream()
                .filter(entry -> !entry.rule().forNodes().hasExpired(now))
                .toList();
    }

    /** The {@link Rules} that nodes are sent, written once for all of them. */
    public byte[] json() {
        return json.get();
    }

    private Rules forNodes() {
        List<Rules.Pin> pins = new ArrayList<>();
        List<Rules.Gray> grays = new ArrayList<>();
        List<PageUrl> urls = new ArrayList<>();
        List<String> products = new ArrayList<>();
        List<SwitchValue> switches = new ArrayList<>();
        Map<String, String> tokens = new HashMap<>();
        for (Entry<Rule> entry : entries.values()) {
            switch (entry.rule()) {
                case Rule.Pin pin -> pins.add(new Rules.Pin(pin.url(), pin.version()));
                case Rule.Gray gray -> {
                    if (gray.aborted() == null) grays.add(new Rules.Gray(gray.url(), gray.snapshot(), gray.percent()));
                }
                case Rule.Takedown takedown -> {
                    if (takedown.url() instanceof PageUrl url) urls.add(url);
                    if (takedown.product() instanceof String id) products.add(id);
                }
                case Rule.Setting setting -> switches.add(setting.forNodes());
                case Rule.Token token -> {
                    if (token.hash() instanceof String hash) tokens.put(hash, token.name());
                }
                case Rule.Restore _ -> {}
            }
        }
        return new Rules(Rules.FORMAT, revision, pins, grays, urls, products, switches, tokens);
    }

    private static <R extends Rule> Entry<R> narrow(Entry<Rule> entry, Class<R> type) {
        return new Entry<>(type.cast(entry.rule()), entry.revision(), entry.madeBy(), entry.madeAt(), entry.reason());
    }
}
