package dev.vitrine.model.page;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every page's URL. Render nodes hold it, so that an unknown URL is 404 with no I/O. */
public final class Routes {
    private static final String FIELD = "urls";
    private static final Comparator<PageUrl> MOST_SPECIFIC_FIRST = Comparator.comparing(
                    (PageUrl url) -> url.host().isEmpty())
            .thenComparingInt(url -> -(url.prefix().length() + url.suffix().length()))
            .thenComparing(PageUrl::host)
            .thenComparing(PageUrl::prefix)
            .thenComparing(PageUrl::suffix)
            .thenComparing(url -> String.valueOf(url.kind()));

    /** The page that answers a request, and the id that its placeholder binds. */
    public record Match(PageUrl url, @Nullable String id) {}

    private record Listed(List<PageUrl> released, List<PageUrl> unreleased) {}

    private final Listed listed;
    private final Table released;
    private final Table unreleased;

    /**
     * Builds the tables.
     *
     * @param released the pages that shoppers see
     * @param unreleased those that are new or offline, and have a predeploy version
     */
    public Routes(Collection<PageUrl> released, Collection<PageUrl> unreleased) {
        this.listed = new Listed(sorted(released), sorted(unreleased));
        this.released = new Table(listed.released());
        this.unreleased = new Table(listed.unreleased());
    }

    public static Routes fromFields(Map<String, byte[]> fields) {
        Listed listed = Json.read(requireNonNull(fields.get(FIELD)), Listed.class);
        return new Routes(listed.released(), listed.unreleased());
    }

    public Map<String, byte[]> toFields() {
        return Map.of(FIELD, Json.write(listed));
    }

    /** The released page for a normal host and path. A literal URL wins over a pattern, then a host over none. */
    public @Nullable Match match(String host, String path) {
        return released.match(host, path);
    }

    /** As {@link #match}, had the unreleased pages been released. */
    public @Nullable Match matchPreview(String host, String path) {
        Match live = released.match(host, path);
        Match next = unreleased.match(host, path);
        if (live == null || next == null) return live == null ? next : live;
        if (live.url().isPattern() != next.url().isPattern()) return live.url().isPattern() ? next : live;
        return MOST_SPECIFIC_FIRST.compare(live.url(), next.url()) < 0 ? live : next;
    }

    /** The page that a URL belongs to, for a person who asks: an unreleased one if no other, and a pattern itself. */
    public @Nullable Match match(PageUrl url) {
        if (url.isPattern())
            return released.patterns.contains(url) || unreleased.patterns.contains(url) ? new Match(url, null) : null;
        if (released.match(url.host(), url.prefix()) instanceof Match live) return live;
        return unreleased.match(url.host(), url.prefix());
    }

    /** The pattern that links on this host use for records of a kind: the host's own, else the shortest for all. */
    public @Nullable PageUrl patternFor(String kind, String host) {
        PageUrl best = null;
        for (PageUrl pattern : released.patterns) {
            if (!kind.equals(pattern.kind()) || !serves(pattern, host)) continue;
            if (best == null || best.host().equals(pattern.host())) best = pattern;
        }
        return best;
    }

    private static boolean serves(PageUrl url, String host) {
        return url.host().isEmpty() || url.host().equals(host);
    }

    private static List<PageUrl> sorted(Collection<PageUrl> urls) {
        return urls.stream().sorted(MOST_SPECIFIC_FIRST).toList();
    }

    private static final class Table {
        private final Map<String, Map<String, Match>> literalsByHost = new HashMap<>();
        private final List<PageUrl> patterns = new ArrayList<>();

        Table(List<PageUrl> urls) {
            for (PageUrl url : urls) {
                if (url.isPattern()) {
                    patterns.add(url);
                } else {
                    literalsByHost
                            .computeIfAbsent(url.host(), _ -> new HashMap<>())
                            .put(url.prefix(), new Match(url, null));
                }
            }
        }

        @Nullable
        Match match(String host, String path) {
            if (literal(host, path) instanceof Match own) return own;
            if (literal("", path) instanceof Match general) return general;
            for (PageUrl pattern : patterns) {
                if (serves(pattern, host) && pattern.idIn(path) instanceof String id) return new Match(pattern, id);
            }
            return null;
        }

        private @Nullable Match literal(String host, String path) {
            Map<String, Match> literals = literalsByHost.get(host);
            return literals == null ? null : literals.get(path);
        }
    }
}
