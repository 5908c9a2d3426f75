package dev.vitrine.cms.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.PageModel;
import dev.vitrine.catalog.Records;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.asset.Assets;
import dev.vitrine.cms.asset.Linker;
import dev.vitrine.cms.catalog.CatalogRecords;
import dev.vitrine.cms.site.Sites;
import dev.vitrine.cms.template.Compiled;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.Scope;
import dev.vitrine.templating.TemplateException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The live pages that use one template, each rendered from its live data with the templates as they are now. A dry run
 * and the batch that follows it make the same judgement here. It reads each thing once, and serves one thread.
 */
final class Rehearsal {
    private static final int MAX_SCANNED = 20_000;
    private static final int PAGES_AT_ONCE = 50;

    /** One render that worked. */
    record Shown(String html, Map<String, ? extends @Nullable Object> model) {}

    /** What came of a render: neither, if its record does not exist. */
    record Result(@Nullable Shown shown, Receipt.@Nullable FailedTrial failure) {}

    /** One of the templates that the pages are built on: as it compiles now, or why it does not. */
    private record Root(@Nullable Compiled compiled, Receipt.@Nullable FailedTrial failure, Linker linker) {}

    private final BatchMapper mapper;
    private final Templates templates;
    private final Assets assets;
    private final Schema schema;
    private final CatalogRecords catalog;
    private final Function<PageUrl, PageModel.Setting> settings;
    private final Map<String, Root> roots = new TreeMap<>();
    private final Map<String, List<String>> samples = new HashMap<>();
    private final Output output = new Output();
    private final Cache<FrozenTemplate, Plan> earlierPlans =
            Caffeine.newBuilder().maximumSize(20).build();
    private final Cache<List<Object>, CompletableFuture<Optional<Map<String, @Nullable Object>>>> views =
            Caffeine.newBuilder().maximumSize(5000).build();

    @Component
    record Source(
            BatchMapper mapper,
            Templates templates,
            Assets assets,
            Schema schema,
            CatalogRecords catalog,
            Sites sites) {
        Rehearsal of(String template) {
            var _ = templates.source(template, null);
            return new Rehearsal(this, template);
        }
    }

    private Rehearsal(Source source, String template) {
        this.mapper = source.mapper();
        this.templates = source.templates();
        this.assets = source.assets();
        this.schema = source.schema();
        this.catalog = source.catalog();
        this.settings = source.sites().settings();
        for (BatchMapper.Root inUse : mapper.roots()) {
            Root root = compile(inUse.template());
            FrozenTemplate known = root.compiled() instanceof Compiled compiled
                    ? compiled.frozen()
                    : snapshot(mapper.contents(List.of(inUse.snapshot())).getFirst())
                            .template();
            if (known.sources().containsKey(template)) roots.put(inUse.template(), root);
        }
    }

    /** Changes with any template or asset that a batch would take. */
    String tag() {
        List<Object> made = roots.values().stream()
                .<Object>map(root -> root.compiled() instanceof Compiled compiled ? compiled.frozen() : "broken")
                .toList();
        return Digests.name(new String(Json.write(made), UTF_8));
    }

    List<LivePage> pages() {
        return roots.isEmpty() ? List.of() : mapper.builtOn(roots.keySet());
    }

    /** A few at a time, since each brings its snapshot into memory. */
    static List<List<LivePage>> parts(List<LivePage> pages) {
        return pages.stream()
                .gather(Gatherers.<LivePage>windowFixed(PAGES_AT_ONCE))
                .toList();
    }

    List<Part> load(List<LivePage> pages) {
        Map<Version, Snapshot> snapshots = new HashMap<>();
        mapper.contents(pages.stream().map(LivePage::snapshot).toList())
                .forEach(content -> snapshots.put(content.id(), snapshot(content)));
        return pages.stream()
                .map(page -> new Part(page, requireNonNull(snapshots.get(page.snapshot()))))
                .toList();
    }

    /** Stores the stylesheets that were linked for the new templates. */
    void keepAssets() {
        roots.values().stream().filter(root -> root.compiled() != null).forEach(root -> assets.keep(root.linker()));
    }

    /** One page's part in it. */
    final class Part {
        final LivePage page;
        final Snapshot live;
        private final Root root;

        private Part(LivePage page, Snapshot live) {
            this.page = page;
            this.live = live;
            this.root = requireNonNull(roots.get(page.template()));
        }

        /** Null if it does not compile. */
        @Nullable
        FrozenTemplate template() {
            return root.compiled() instanceof Compiled compiled ? compiled.frozen() : null;
        }

        boolean isCurrent() {
            return live.template().equals(template());
        }

        /** The records to try it on, or one null for a literal URL. */
        List<@Nullable String> ids() {
            List<@Nullable String> ids = new ArrayList<>();
            if (page.url().kind() instanceof String kind && root.compiled() != null)
                ids.addAll(samples.computeIfAbsent(kind, Rehearsal.this::sample));
            else ids.add(null);
            return ids;
        }

        Result before(@Nullable String id) {
            try {
                return render(earlierPlans.get(live.template(), templates::thaw), id);
            } catch (Refusal refusal) {
                return new Result(null, failure(page.template(), refusal));
            }
        }

        Result after(@Nullable String id) {
            return root.compiled() instanceof Compiled compiled
                    ? render(compiled.plan(), id)
                    : new Result(null, root.failure());
        }

        /** Whether this failure is the change's doing. */
        boolean isBrokenBy(Result after, @Nullable String id) {
            return after.failure() != null
                    && (root.compiled() == null || before(id).failure() == null);
        }

        private Result render(Plan plan, @Nullable String id) {
            Records records = (record, view) -> views.get(List.of(record, view), _ -> catalog.view(record, view));
            Optional<Scope> scope = new PageModel(schema, page.url(), live.data(), plan)
                    .scope(id, settings.apply(page.url()), records)
                    .join();
            if (scope.isEmpty()) return new Result(null, null);
            try {
                plan.render(scope.get(), output);
                return new Result(new Shown(output.toString(), scope.get().variables()), null);
            } catch (TemplateException fault) {
                return new Result(null, Receipt.FailedTrial.of(id, fault));
            }
        }
    }

    private List<String> sample(String kind) {
        var odd = new OddRecords(
                id -> catalog.view(new RecordId(kind, id), Kind.BASIC).join().isPresent());
        catalog.scan(kind, MAX_SCANNED, odd::consider);
        return odd.choose();
    }

    private Root compile(String name) {
        Linker linker = assets.linker();
        try {
            Compiled compiled = templates.freeze(name, linker);
            linker.requireComplete();
            return new Root(compiled, null, linker);
        } catch (Refusal refusal) {
            return new Root(null, failure(name, refusal), linker);
        }
    }

    private static Receipt.FailedTrial failure(String template, Refusal refusal) {
        Map<String, Object> place = refusal.details();
        return new Receipt.FailedTrial(
                null,
                (String) place.getOrDefault("template", template),
                (int) place.getOrDefault("line", 0),
                (int) place.getOrDefault("column", 0),
                refusal.getMessage());
    }

    private static Snapshot snapshot(BatchMapper.Content content) {
        return Json.MAPPER.readValue(content.content(), Snapshot.class);
    }
}
