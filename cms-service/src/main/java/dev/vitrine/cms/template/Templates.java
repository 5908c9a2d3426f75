package dev.vitrine.cms.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.vitrine.catalog.Plans;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.asset.Assets;
import dev.vitrine.cms.asset.Linker;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.Scope;
import dev.vitrine.templating.TemplateException;
import dev.vitrine.templating.TemplateLimits;
import java.time.Clock;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Thymeleaf sources by name. Saving one changes no published page: each has a frozen copy of its own. */
@Service
public class Templates {
    private static final Pattern SEGMENT = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*");
    private static final int MAX_NAME_BYTES = 255;

    /** What errors call a source that is not saved. No saved template can have this name. */
    private static final String UNSAVED = "(source)";

    private final TemplateMapper mapper;
    private final Assets assets;
    private final TransactionTemplate transaction;
    private final TemplateLimits limits;
    private final Clock clock;
    private final Compilations linked;

    /** Of templates that are only checked, with made-up URLs for their assets. */
    private final Compilations unlinked;

    Templates(
            TemplateMapper mapper, Assets assets, TransactionTemplate transaction, TemplateLimits limits, Clock clock) {
        this.mapper = mapper;
        this.assets = assets;
        this.transaction = transaction;
        this.limits = limits;
        this.clock = clock;
        this.linked = new Compilations(limits);
        this.unlinked = new Compilations(limits);
    }

    /** Refuses a source that does not compile. Its assets need not exist yet. An unchanged source makes no revision. */
    public Revision save(String name, String source, String by) {
        return save(name, source, null, by);
    }

    /** {@code base} is the revision that the caller started from, 0 for a new template, or null for any. */
    public Revision save(String name, String source, @Nullable Integer base, String by) {
        check(name, source);
        return transaction.execute(_ -> {
            if (base != null) {
                mapper.lock(name);
                if (mapper.latest(name) instanceof Revision latest && latest.revision() != base) {
                    throw Refusal.conflict("%s saved revision %d of %s meanwhile."
                                    .formatted(latest.savedBy(), latest.revision(), name))
                            .with("savedBy", latest.savedBy());
                }
            }
            if (!source.equals(mapper.latestSource(name))) {
                mapper.advance(name);
                mapper.addRevision(name, source, by, clock.instant());
            }
            return requireNonNull(mapper.latest(name));
        });
    }

    /** The template as it is now, with the templates and assets that it uses. */
    public Compiled freeze(String name, Linker linker) {
        return freeze(name, Map.of(), linker);
    }

    /** As it would be, were these sources saved. */
    public Compiled freeze(String name, Map<String, String> unsaved, Linker linker) {
        return compile(linked, name, unsaved, linker::url);
    }

    /** Whether one is the other, or takes fragments from it. One that no longer compiles may, so it counts. */
    public boolean uses(String name, String used) {
        try {
            return compile(unlinked, name, Map.of(), Templates::anyUrl)
                    .frozen()
                    .sources()
                    .containsKey(used);
        } catch (Refusal _) {
            return true;
        }
    }

    /** Refuses what {@link #save} would. */
    public void check(String name, String source) {
        checkName(name);
        var _ = compile(unlinked, name, Map.of(name, source), Templates::anyUrl);
    }

    /** A template as it was frozen. */
    public Plan thaw(FrozenTemplate frozen) {
        return refusingFaults(() -> Plans.compile(frozen, limits));
    }

    /** Renders a source that is not saved. It may use the templates and assets that are. */
    public String render(String source, Map<String, @Nullable Object> variables) {
        Plan plan = freeze(UNSAVED, Map.of(UNSAVED, source), assets.linker()).plan();
        return refusingFaults(() -> {
            var page = new Output();
            plan.render(Scope.of(variables), page);
            return page.toString();
        });
    }

    public boolean exists(String name) {
        return mapper.latest(name) != null;
    }

    /** The latest, unless a revision is named. */
    public String source(String name, @Nullable Integer revision) {
        String source = revision == null ? mapper.latestSource(name) : mapper.source(name, revision);
        if (source != null) return source;
        throw exists(name)
                ? Refusal.notFound("Template " + name + " has no revision " + revision + ".")
                : unknown(name);
    }

    /** The latest revision of each template, by name. */
    public Listing<Revision> list(String after, @Nullable Integer limit) {
        return Listing.of(limit, count -> mapper.list(after, count), Revision::name);
    }

    /** Newest first. */
    public Listing<Revision> revisions(String name, @Nullable Integer after, @Nullable Integer limit) {
        if (!exists(name)) throw unknown(name);
        int below = requireNonNullElse(after, Integer.MAX_VALUE);
        return Listing.of(
                limit, count -> mapper.revisions(name, below, count), found -> String.valueOf(found.revision()));
    }

    /** A 422 that says where the fault is. */
    public static Refusal refusal(String message, TemplateException fault) {
        return Refusal.invalid(message)
                .with("template", fault.template())
                .with("line", fault.line())
                .with("column", fault.column());
    }

    private Compiled compile(
            Compilations compilations,
            String name,
            Map<String, String> unsaved,
            Function<String, Optional<String>> assetUrls) {
        return refusingFaults(() -> compilations.compile(
                name, used -> unsaved.containsKey(used) ? unsaved.get(used) : mapper.latestSource(used), assetUrls));
    }

    private static Optional<String> anyUrl(String path) {
        return Optional.of(Asset.url("0".repeat(32), path));
    }

    private static <T> T refusingFaults(Supplier<T> work) {
        try {
            return work.get();
        } catch (TemplateException fault) {
            throw refusal(fault.getMessage(), fault);
        }
    }

    private static void checkName(String name) {
        if (name.getBytes(UTF_8).length > MAX_NAME_BYTES
                || !Arrays.stream(name.split("/", -1)).allMatch(SEGMENT.asMatchPredicate())) {
            throw Refusal.invalid("A template's name is letters, digits, _ . and -, with / between folders, as in"
                    + " sections/hero, and at most " + MAX_NAME_BYTES + " bytes long.");
        }
    }

    private static Refusal unknown(String name) {
        return Refusal.notFound("There is no template " + name + ".");
    }
}
