package dev.vitrine.model.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.vitrine.model.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every page's URL, every redirect, and where each site begins. Render nodes hold it, so that these need no I/O. */
public final class Routes {
    private static final String FIELD = "urls";
    private static final String PRODUCT = "product";
    private static final int MAX_HOPS = 16;

    private static final Comparator<PageUrl> MOST_SPECIFIC_FIRST = Comparator.comparing(
                    (PageUrl url) -> url.host().isEmpty())
            .thenComparingInt(url -> -(url.prefix().length() + url.suffix().length()))
            .thenComparing(PageUrl::host)
            .thenComparing(PageUrl::prefix)
            .thenComparing(PageUrl::suffix)
            .thenComparing(url -> String.valueOf(url.kind()));

    /** The page that answers a request, and the id that its placeholder binds; or with {@code movedTo}, the redirect. */
    public record Match(
            PageUrl url, @Nullable String id, @Nullable PageUrl movedTo) {
        public Match(PageUrl url, @Nullable String id) {
            this(url, id, null);
        }
    }

    private record Listed(
            List<PageUrl> released, List<PageUrl> unreleased, List<Redirect> redirects, List<SiteMap.Root> sites) {
        Listed {
            redirects = requireNonNullElse(redirects, List.of());
            sites = requireNonNullElse(sites, List.of());
        }
    }

    /** One host's sites, with the surroundings of each, and last those outside any. */
    private record Host(SiteMap sites, List<Surroundings> surroundings) {}

    private final Listed listed;
    private final Table released;
    private final Table unreleased;
    private final SiteMap sites;
    private final List<PageUrl> patterns;
    private final Host anyHost;
    /** Those with a site or a pattern of their own. */
    private final Map<String, Host> hosts = new HashMap<>();

    public Routes(Collection<PageUrl> released, Collection<PageUrl> unreleased) {
        this(released, unreleased, List.of(), List.of());
    }

    /**
     * Builds the tables.
     *
     * @param released the pages that shoppers see
     * @param unreleased those that are new or offline, and have a predeploy version
     */
    public Routes(
            Collection<PageUrl> released,
            Collection<PageUrl> unreleased,
            Collection<Redirect> redirects,
            Collection<SiteMap.Root> roots) {
        this.sites = new SiteMap(roots);
        this.listed = new Listed(
                sorted(released),
                sorted(unreleased),
                redirects.stream()
                        .sorted(Comparator.comparing(Redirect::from, MOST_SPECIFIC_FIRST))
                        .toList(),
                sites.roots());
        this.released = new Table(listed.released(), listed.redirects());
        this.unreleased = new Table(listed.unreleased(), List.of());
        this.patterns = listed.released().stream().filter(PageUrl::isPattern).toList();
        this.anyHost = host("");
        Stream.concat(patterns.stream(), roots.stream().map(SiteMap.Root::url))
                .filter(url -> !url.host().isEmpty())
                .forEach(url -> hosts.computeIfAbsent(url.host(), this::host));
    }

    public static Routes fromFields(Map<String, byte[]> fields) {
        Listed listed = Json.read(requireNonNull(fields.get(FIELD)), Listed.class);
        return new Routes(listed.released(), listed.unreleased(), listed.redirects(), listed.sites());
    }

    public Map<String, byte[]> toFields() {
        return Map.of(FIELD, Json.write(listed));
    }

    public SiteMap sites() {
        return sites;
    }

    /** The released page or the redirect for a normal host and path. A literal URL wins over a pattern, then a host over none. */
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
            return patterns.contains(url) || listed.unreleased().contains(url) ? new Match(url, null) : null;
        if (released.match(url.host(), url.prefix()) instanceof Match live) return live;
        return unreleased.match(url.host(), url.prefix());
    }

    /** The literal URL at which a redirect ends, after any that follow it; or null if they go round in a circle. */
    public @Nullable PageUrl destination(Match redirect, String host) {
        Match step = redirect;
        String at = host;
        for (int hop = 0; hop < MAX_HOPS; hop++) {
            PageUrl to = requireNonNull(step.movedTo());
            if (!to.host().isEmpty()) at = to.host();
            String path = to.isPattern() ? UrlPaths.normalise(to.link(requireNonNull(step.id()))) : to.prefix();
            Match next = released.match(at, path);
            if (next == null || next.movedTo() == null) return new PageUrl(at, path, null, "");
            step = next;
        }
        return null;
    }

    /** The source of a redirect that never ends, if there is one. */
    public @Nullable PageUrl circle() {
        for (Redirect redirect : listed.redirects()) {
            PageUrl from = redirect.from();
            if (destination(new Match(from, "any", redirect.to()), from.host()) == null) return from;
        }
        return null;
    }

    /** Worked out ahead, since every request asks. */
    public Surroundings around(String host, String path) {
        Host known = hosts.isEmpty() ? anyHost : hosts.getOrDefault(host, anyHost);
        return known.surroundings().get(known.sites().indexAt(host, path));
    }

    /** Of a page, or of all the pages of a pattern. */
    public Surroundings around(PageUrl url) {
        return around(url.host(), url.somePath());
    }

    /** The pattern that links on this host use for records of a kind, outside any site. */
    public @Nullable PageUrl patternFor(String kind, String host) {
        return patternFor(kind, host, null);
    }

    /** One of the site's own if it has any. Of several, the host's own, else the shortest for all. */
    public @Nullable PageUrl patternFor(String kind, String host, @Nullable String site) {
        List<PageUrl> candidates = patterns.stream()
                .filter(pattern -> kind.equals(pattern.kind()) && pattern.isOn(host))
                .toList();
        List<PageUrl> own = candidates.stream()
                .filter(pattern -> Objects.equals(site, sites.at(host, pattern.somePath())))
                .toList();
        PageUrl best = null;
        for (PageUrl pattern : own.isEmpty() ? candidates : own) {
            if (best == null || best.host().equals(pattern.host())) best = pattern;
        }
        return best;
    }

    private Host host(String name) {
        SiteMap own = sites.on(name);
        List<Surroundings> surroundings = new ArrayList<>();
        for (SiteMap.Root root : own.roots())
            surroundings.add(new Surroundings(root.name(), patternFor(PRODUCT, name, root.name())));
        surroundings.add(new Surroundings(null, patternFor(PRODUCT, name)));
        return new Host(own, surroundings);
    }

    private static List<PageUrl> sorted(Collection<PageUrl> urls) {
        return urls.stream().sorted(MOST_SPECIFIC_FIRST).toList();
    }

    /** Pages and redirects together, so that one lookup finds either. Where they claim the same requests, the page wins. */
    private static final class Table {
        private final Map<String, Map<String, Match>> literalsByHost = new HashMap<>();
        private final List<Match> patterns = new ArrayList<>();

        Table(List<PageUrl> urls, List<Redirect> redirects) {
            urls.forEach(url -> add(new Match(url, null)));
            redirects.forEach(redirect -> add(new Match(redirect.from(), null, redirect.to())));
            patterns.sort(Comparator.comparing(Match::url, MOST_SPECIFIC_FIRST));
        }

        private void add(Match entry) {
            PageUrl url = entry.url();
            if (!url.isPattern()) {
                literalsByHost.computeIfAbsent(url.host(), _ -> new HashMap<>()).putIfAbsent(url.prefix(), entry);
            } else if (entry.movedTo() == null
                    || patterns.stream().noneMatch(other -> other.url().competesWith(url))) {
                patterns.add(entry);
            }
        }

        @Nullable
        Match match(String host, String path) {
            if (literal(host, path) instanceof Match own) return own;
            if (literal("", path) instanceof Match general) return general;
            for (Match pattern : patterns) {
                if (pattern.url().isOn(host) && pattern.url().idIn(path) instanceof String id)
                    return new Match(pattern.url(), id, pattern.movedTo());
            }
            return null;
        }

        private @Nullable Match literal(String host, String path) {
            Map<String, Match> literals = literalsByHost.get(host);
            return literals == null ? null : literals.get(path);
        }
    }
}
