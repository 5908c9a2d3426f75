package dev.vitrine.cms.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.catalog.PageModel;
import dev.vitrine.catalog.SiteModel;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.origin.RouteList;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.cms.page.Counters;
import dev.vitrine.cms.publish.Signature;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Routes;
import dev.vitrine.model.page.Site;
import dev.vitrine.model.page.SiteMap;
import dev.vitrine.model.page.Surroundings;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Sites and their history. There is no draft: a save is on every page of the site as soon as the store has it. */
@Service
public class Sites {
    static final int MAX_SITES = 200;
    static final int MAX_BYTES = 256 << 10;

    /** {@code stored} says whether the store has it yet. */
    public record Saved(String name, int revision, boolean stored) {}

    private final SiteMapper mapper;
    private final Counters counters;
    private final RouteList routes;
    private final PageOutbox outbox;
    private final TransactionTemplate transaction;
    private final Audit audit;
    private final Clock clock;

    Sites(
            SiteMapper mapper,
            Counters counters,
            RouteList routes,
            PageOutbox outbox,
            TransactionTemplate transaction,
            Audit audit,
            Clock clock) {
        this.mapper = mapper;
        this.counters = counters;
        this.routes = routes;
        this.outbox = outbox;
        this.transaction = transaction;
        this.audit = audit;
        this.clock = clock;
    }

    public List<SiteRevision> list() {
        return mapper.all().stream().map(Sites::revision).toList();
    }

    public SiteRevision get(String name) {
        if (latest(name) instanceof SiteMapper.Row row && !row.deleted()) return revision(row);
        throw unknown(name);
    }

    /** Also of a site that was deleted. */
    public SiteRevision get(String name, int revision) {
        return history(name, revision + 1, 1).items().stream()
                .filter(found -> found.revision() == revision)
                .findAny()
                .orElseThrow(() -> Refusal.notFound("The site " + name + " has no revision " + revision + "."));
    }

    /** Newest first. */
    public Listing<SiteRevision> history(String name, @Nullable Integer after, @Nullable Integer limit) {
        if (latest(name) == null) throw unknown(name);
        return Listing.of(
                requireNonNullElse(limit, 50),
                count -> mapper.revisions(name, after == null ? Long.MAX_VALUE : after, count).stream()
                        .map(Sites::revision)
                        .toList(),
                found -> String.valueOf(found.revision()));
    }

    /** {@code base} is the revision that the caller started from, 0 for a new site, or null for any. */
    public Saved save(String name, Site site, @Nullable Integer base, Signature signature) {
        SiteCheck.check(name, site);
        byte[] json = Json.write(site);
        if (json.length > MAX_BYTES) throw Refusal.tooLarge("A site can be at most " + MAX_BYTES + " bytes long.");
        String content = new String(json, UTF_8);
        int saved = transaction.execute(_ -> {
            counters.lock(Counters.VERSION);
            SiteMapper.Row last = mapper.latest(name);
            SiteMapper.Row before = last == null || last.deleted() ? null : last;
            if (base != null && base != (before == null ? 0 : before.revision())) throw stale(name, before);
            if (before != null && before.content().equals(content)) return before.revision();
            if (before == null || !revision(before).site().url().equals(site.url())) {
                requireRoom(name, site.url());
                outbox.add(routes.change());
            }
            int revision = last == null ? 1 : last.revision() + 1;
            mapper.set(name, site.url(), revision);
            mapper.addRevision(new SiteMapper.Row(
                    name, revision, false, content, signature.by(), clock.instant(), signature.note()));
            outbox.add(new StaleKey(new Key.SiteRecord(name), json.length));
            audit.record("site.save", name, "revision " + revision);
            return revision;
        });
        return new Saved(name, saved, outbox.flush());
    }

    /** Its pages stay, and fall to the site around it, if there is one. */
    public Saved delete(String name) {
        int last = transaction.execute(_ -> {
            outbox.add(routes.change());
            int revision = get(name).revision();
            mapper.set(name, null, revision);
            audit.record("site.delete", name, "");
            return revision;
        });
        return new Saved(name, last, outbox.flush());
    }

    /** The site and the links that a node would render this page with, for previews and trials. */
    public PageModel.Setting setting(PageUrl url) {
        return settings().apply(url);
    }

    /** As {@link #setting}, read once for many pages. */
    public Function<PageUrl, PageModel.Setting> settings() {
        List<SiteRevision> sites = list();
        var known = new Routes(
                mapper.releasedPatterns(),
                List.of(),
                List.of(),
                sites.stream()
                        .map(saved ->
                                new SiteMap.Root(saved.name(), saved.site().url()))
                        .toList());
        Map<String, SiteModel> models = new HashMap<>();
        sites.forEach(saved -> models.put(saved.name(), SiteModel.of(saved.name(), saved.site())));
        return url -> {
            Surroundings around = known.around(url);
            return new PageModel.Setting(around.productPages(), Map.of()).in(models.get(around.site()));
        };
    }

    private void requireRoom(String name, PageUrl url) {
        List<SiteRevision> others =
                list().stream().filter(other -> !other.name().equals(name)).toList();
        if (others.size() >= MAX_SITES) throw Refusal.invalid("There can be at most " + MAX_SITES + " sites.");
        for (SiteRevision other : others) {
            if (other.site().url().equals(url)) {
                throw Refusal.conflict("The site " + other.name() + " already begins at " + url + ".")
                        .with("field", "url");
            }
        }
    }

    /** The column ignores case, and a name does not. */
    private SiteMapper.@Nullable Row latest(String name) {
        return SiteCheck.isName(name) ? mapper.latest(name) : null;
    }

    private static SiteRevision revision(SiteMapper.Row row) {
        Site site = Json.read(row.content().getBytes(UTF_8), Site.class);
        return new SiteRevision(row.name(), row.revision(), site, row.savedBy(), row.savedAt(), row.note());
    }

    private static Refusal stale(String name, SiteMapper.@Nullable Row present) {
        if (present == null)
            return new Refusal(HttpStatus.PRECONDITION_FAILED, "There is no site " + name + " to match.");
        return new Refusal(
                        HttpStatus.PRECONDITION_FAILED,
                        "The site %s is not as you expect: %s saved revision %d at %s."
                                .formatted(name, present.savedBy(), present.revision(), present.savedAt()))
                .with("revision", present.revision());
    }

    private static Refusal unknown(String name) {
        return Refusal.notFound("There is no site " + name + ".");
    }
}
