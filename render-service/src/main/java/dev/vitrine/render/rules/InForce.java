package dev.vitrine.render.rules;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Cards;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Routes;
import dev.vitrine.model.page.UrlPaths;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.model.rules.Switch;
import dev.vitrine.model.rules.SwitchValue;
import java.time.Instant;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules as they apply to this node at one moment, laid out for lookup. A request sees one of these throughout. */
public final class InForce {
    private static final AtomicLong SERIALS = new AtomicLong();

    private final long serial = SERIALS.incrementAndGet();
    private final Rules rules;
    private final Map<PageUrl, Version> pins = new HashMap<>();
    private final Map<PageUrl, Rules.Gray> grays = new HashMap<>();
    /** The hosts that each path or pattern is taken down on, where an empty one stands for all. */
    private final Map<String, Set<String>> hostsByPath = new HashMap<>();

    private final Map<Shape, Set<String>> hostsByShape = new HashMap<>();
    private final Set<String> productTakedowns;
    private final Map<Switch, Object> switches = new EnumMap<>(Switch.class);
    private final Map<String, Object> flags = new TreeMap<>();
    private final long changedAt;
    private final long expiresAt;

    /** A pattern without its host, and whatever its placeholder is called. */
    private record Shape(String prefix, String suffix) {
        Shape(PageUrl pattern) {
            this(pattern.prefix(), pattern.suffix());
        }
    }

    /** An override wins over a value for this site, and that over a value for all nodes. */
    InForce(Rules rules, Collection<SwitchValue> overrides, String site, Instant now, long changedAt) {
        this.rules = rules;
        this.changedAt = changedAt;
        rules.pins().forEach(pin -> pins.put(pin.url(), pin.version()));
        rules.grays().forEach(gray -> grays.put(gray.url(), gray));
        for (PageUrl url : rules.urlTakedowns()) {
            Set<String> hosts = url.isPattern()
                    ? hostsByShape.computeIfAbsent(new Shape(url), _ -> new HashSet<>())
                    : hostsByPath.computeIfAbsent(url.prefix(), _ -> new HashSet<>());
            hosts.add(url.host());
        }
        this.productTakedowns = Set.copyOf(rules.productTakedowns());

        List<SwitchValue> values = Stream.of(
                        rules.switches().stream().filter(value -> value.site() == null),
                        rules.switches().stream().filter(value -> site.equals(value.site())),
                        overrides.stream())
                .flatMap(Function.identity())
                .filter(value -> !value.hasExpired(now))
                .toList();
        values.forEach(this::set);
        this.expiresAt = values.stream()
                .mapToLong(value -> value.expiresAt() == null
                        ? Long.MAX_VALUE
                        : value.expiresAt().toEpochMilli())
                .min()
                .orElse(Long.MAX_VALUE);
    }

    /** A switch that only a newer node knows is left alone. */
    private void set(SwitchValue value) {
        if (value.name().startsWith(Switch.FLAG))
            flags.put(value.name().substring(Switch.FLAG.length()), value.value());
        else Switch.named(value.name()).ifPresent(known -> switches.put(known, value.value()));
    }

    public Rules rules() {
        return rules;
    }

    /** Tells one of these from another, without keeping it alive. */
    public long serial() {
        return serial;
    }

    /** When these rules last changed, in milliseconds. */
    public long changedAt() {
        return changedAt;
    }

    /** When the first of the switches expires, in milliseconds. */
    long expiresAt() {
        return expiresAt;
    }

    public @Nullable Version pin(PageUrl url) {
        return pins.get(url);
    }

    public Rules.@Nullable Gray gray(PageUrl url) {
        return grays.get(url);
    }

    /** Whether this very URL is taken down, which can be told with no routes. */
    public boolean isTakenDown(String host, String path) {
        return covers(hostsByPath.get(path), host);
    }

    /** Whether the pattern is taken down, or the product that it binds. */
    public boolean isTakenDown(String host, Routes.Match match) {
        return match.url().isPattern()
                && (covers(hostsByShape.get(new Shape(match.url())), host)
                        || (match.id() != null
                                && Cards.KIND.equals(match.url().kind())
                                && productTakedowns.contains(match.id())));
    }

    /** Whether a product is to be left out of floors: it is taken down, or the URL that its card would link to. */
    public boolean hidesCard(String id, @Nullable PageUrl productPages) {
        if (productTakedowns.contains(id)) return true;
        if (productPages == null || rules.urlTakedowns().isEmpty()) return false;
        // Hosts share a finished page, so a card whose link is dead on one of them is left out for all.
        return Stream.of(
                        hostsByShape.getOrDefault(new Shape(productPages), Set.of()),
                        hostsByPath.getOrDefault(UrlPaths.normalise(productPages.link(id)), Set.of()))
                .anyMatch(
                        hosts -> productPages.host().isEmpty() ? !hosts.isEmpty() : covers(hosts, productPages.host()));
    }

    private static boolean covers(@Nullable Set<String> hosts, String host) {
        return hosts != null && (hosts.contains("") || hosts.contains(host));
    }

    public boolean isOn(Switch name) {
        return switches.getOrDefault(name, requireNonNull(name.byDefault())) instanceof Boolean on && on;
    }

    public double number(Switch name, double unset) {
        return switches.get(name) instanceof Number value ? value.doubleValue() : unset;
    }

    public Map<String, Object> flags() {
        return flags;
    }
}
