package dev.vitrine.render.page;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.catalog.PageModel;
import dev.vitrine.catalog.Plans;
import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Json;
import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.render.Threads;
import dev.vitrine.render.gzip.Piece;
import dev.vitrine.render.read.SharedWork;
import dev.vitrine.render.read.Shelves;
import dev.vitrine.render.read.Weighed;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.TemplateLimits;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.springframework.stereotype.Component;

/** Makes editions ready to render, off the event loop. Pages that were frozen with the same template share its plan. */
@Component
final class Compiler {
    /** A plan, with its long constant runs deflated. */
    record Template(Plan plan, List<Piece> pieces, int weight) implements Weighed {}

    record Compiled(Template template, PageModel model, int weight) implements Weighed {}

    private final Schema schema;
    private final TemplateLimits limits;
    private final Cache<Object, Weighed> shelf;
    private final Executor slowWork;
    private final SharedWork<Edition.Identity, Compiled> running = new SharedWork<>();

    Compiler(Schema schema, TemplateLimits limits, Shelves shelves, Threads threads) {
        this.schema = schema;
        this.limits = limits;
        this.shelf = shelves.shared;
        this.slowWork = threads.slowWork();
    }

    CompletableFuture<Compiled> compiled(Edition edition) {
        if (shelf.getIfPresent(edition.identity()) instanceof Compiled ready) return completedFuture(ready);
        return running.share(
                edition.identity(), () -> CompletableFuture.supplyAsync(() -> compile(edition), slowWork), _ -> false);
    }

    private Compiled compile(Edition edition) {
        Snapshot snapshot = edition.snapshot();
        Template template = shelf.getIfPresent(snapshot.template()) instanceof Template known
                ? known
                : compile(snapshot.template());
        var model = new PageModel(schema, edition.identity().url(), snapshot.data(), template.plan());
        // The template counts again, since this entry keeps it alive after its own has gone.
        var compiled = new Compiled(
                template, model, template.weight() + HeldView.PARSED_WEIGHT * Json.write(snapshot.data()).length);
        shelf.put(edition.identity(), compiled);
        return compiled;
    }

    private Template compile(FrozenTemplate frozen) {
        Plan plan = Plans.compile(frozen, limits);
        int source = frozen.sources().values().stream().mapToInt(String::length).sum();
        var template =
                new Template(plan, plan.longConstants().stream().map(Piece::new).toList(), 3 * source);
        shelf.put(frozen, template);
        return template;
    }
}
