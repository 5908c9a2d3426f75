package dev.vitrine.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The one function from a snapshot and records to what a template sees, for serving, preview and trial alike. It asks
 * only for what the template may read, so a page depends on nothing that it does not show.
 */
public final class PageModel {
    /**
     * What a model takes from outside its page.
     *
     * @param productPages the pattern that cards link to, if there is one
     * @param version the label that the page is served under, for its analytics
     */
    public record Setting(
            @Nullable PageUrl productPages,
            Map<String, Object> flags,
            String version,
            @Nullable SiteModel site) {
        /** For a page that is only being tried or looked at. */
        public Setting(@Nullable PageUrl productPages, Map<String, Object> flags) {
            this(productPages, flags, "draft", null);
        }

        public Setting in(@Nullable SiteModel other) {
            return new Setting(productPages, flags, version, other);
        }
    }

    private final @Nullable String kind;
    private final Cards cards;
    private final boolean readsFlags;
    private final List<String> viewsOnDemand = new ArrayList<>();
    private final Map<String, String> references = new HashMap<>();

    /** Refuses a placeholder that names no kind, and a bad {@code $product}. */
    public PageModel(Schema schema, PageUrl url, Map<String, @Nullable Object> data, Plan plan) {
        this.kind = url.kind();
        this.cards = new Cards(plan.mayRead("page") ? data : Map.of());
        this.readsFlags = plan.mayRead("flags");
        if (kind == null) return;
        Kind bound = schema.kind(kind);
        for (Map.Entry<String, View> entry : bound.views().entrySet()) {
            View view = entry.getValue();
            if (view.onDemand()
                    && requireNonNull(view.fields()).stream()
                            .anyMatch(field -> plan.mayRead(requireNonNull(url.kind()), field))) {
                viewsOnDemand.add(entry.getKey());
            }
        }
        bound.references().forEach((other, field) -> {
            if (plan.mayRead(other)) references.put(other, field);
        });
    }

    public boolean readsFlags() {
        return readsFlags;
    }

    /** The products whose cards the page may show. */
    public Set<RecordId> cards() {
        return cards.products();
    }

    /**
     * The template's variables, or empty if the record that the URL names does not exist.
     *
     * @param id what the URL's placeholder binds, or null for a literal URL
     */
    public CompletableFuture<Optional<Scope>> scope(@Nullable String id, Setting setting, Records records) {
        Map<String, @Nullable Object> variables = new HashMap<>();
        CompletableFuture<Boolean> exists =
                kind == null || id == null ? completedFuture(true) : bind(new RecordId(kind, id), records, variables);
        CompletableFuture<Object> page = cards.fill(records, setting.productPages());
        return exists.thenCompose(found -> !found
                ? completedFuture(Optional.<Scope>empty())
                : page.thenApply(data -> {
                    variables.put("page", data);
                    variables.put("flags", setting.flags());
                    variables.put("version", setting.version());
                    if (!(setting.site() instanceof SiteModel site)) return Optional.of(Scope.of(variables));
                    variables.put("site", site.variable());
                    return Optional.of(new Scope(variables, site.locale(), site.zone(), site.texts()));
                }));
    }

    /** Adds the record under its kind's name, and those that it refers to under theirs. False if it does not exist. */
    private CompletableFuture<Boolean> bind(RecordId id, Records records, Map<String, @Nullable Object> variables) {
        return record(id, records).thenCompose(found -> {
            if (found.isEmpty()) return completedFuture(false);
            variables.put(id.kind(), found.get());
            CompletableFuture<Boolean> joined = completedFuture(true);
            for (Map.Entry<String, String> reference : references.entrySet()) {
                if (!(Cards.idOf(found.get().get(reference.getValue())) instanceof String otherId)) continue;
                joined = joined.thenCombine(
                        records.view(new RecordId(reference.getKey(), otherId), Kind.BASIC), (_, other) -> {
                            variables.put(reference.getKey(), other.orElse(null));
                            return true;
                        });
            }
            return joined;
        });
    }

    private CompletableFuture<Optional<Map<String, @Nullable Object>>> record(RecordId id, Records records) {
        var record = records.view(id, Kind.BASIC);
        for (String view : viewsOnDemand) {
            record = record.thenCombine(records.view(id, view), (basic, extra) -> {
                if (basic.isEmpty() || extra.isEmpty()) return basic;
                Map<String, @Nullable Object> both = new LinkedHashMap<>(basic.get());
                both.putAll(extra.get());
                return Optional.of(both);
            });
        }
        return record;
    }
}
