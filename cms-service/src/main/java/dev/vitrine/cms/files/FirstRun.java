package dev.vitrine.cms.files;

import dev.vitrine.cms.Listing;
import dev.vitrine.cms.catalog.Batch;
import dev.vitrine.cms.catalog.Catalog;
import dev.vitrine.cms.catalog.DemoRecords;
import dev.vitrine.cms.catalog.Fields;
import dev.vitrine.cms.files.Restocking.Category;
import dev.vitrine.cms.files.Restocking.Target;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Draft;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.page.PageStatus;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.page.Precondition;
import dev.vitrine.cms.publish.Order;
import dev.vitrine.cms.publish.Publisher;
import dev.vitrine.cms.publish.Signature;
import dev.vitrine.cms.site.SiteRevision;
import dev.vitrine.cms.site.Sites;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Site;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * "Use my products": one transaction puts a file's products in place of the demo's, and then each page and site that
 * named the demo's is rewritten and released. A page whose draft holds unreleased work is rewritten and not released.
 */
@Component
final class FirstRun {
    private static final String NOTE = "Use my products";

    private final Imports imports;
    private final Catalog catalog;
    private final DemoRecords demo;
    private final Pages pages;
    private final Drafts drafts;
    private final Publisher publisher;
    private final Sites sites;

    /** {@code unreleased} are the pages that are left for a person to release. */
    record Outcome(Import result, List<String> unreleased) {}

    FirstRun(
            Imports imports,
            Catalog catalog,
            DemoRecords demo,
            Pages pages,
            Drafts drafts,
            Publisher publisher,
            Sites sites) {
        this.imports = imports;
        this.catalog = catalog;
        this.demo = demo;
        this.pages = pages;
        this.drafts = drafts;
        this.publisher = publisher;
        this.sites = sites;
    }

    Outcome run(InputStream file, ImportOptions options, Progress progress, String by) throws IOException {
        Map<String, JsonNode> products = demo.of("product");
        Map<String, JsonNode> categories = demo.of("category");
        var assortment = new Assortment();
        Import result = imports.run(file, options, progress, new Imports.Extras() {
            @Override
            public void prepare(Batch batch) {
                products.keySet().forEach(id -> batch.delete("product", id));
                for (String kind : List.of("category", "brand", "shop"))
                    demo.of(kind).keySet().forEach(id -> batch.delete(kind, id));
            }

            @Override
            public void observe(Fields product) {
                assortment.add(product);
            }
        });
        if (!result.mayBeStored() || result.report().products() == 0) return new Outcome(result, List.of());

        progress.at("publishing", 0, 1);
        List<PageStatus> all = allPages();
        Map<String, Optional<Category>> heirs = heirs(categories, assortment, all);
        var restocking = new Restocking(products, heirs, assortment);

        List<String> unreleased = new ArrayList<>();
        for (PageStatus page : all) {
            try {
                if (!restock(page, restocking, by)) unreleased.add(page.url().toString());
            } catch (Refusal _) {
                unreleased.add(page.url().toString());
            }
        }
        for (SiteRevision site : sites.list()) restock(site, restocking, options.currency(), by);
        try (Batch batch = catalog.newBatch()) {
            heirs.values().stream()
                    .flatMap(Optional::stream)
                    .forEach(heir ->
                            batch.fill("category", Map.of("id", heir.id(), "name", heir.name(), "url", heir.url())));
            catalog.storeBulk(batch, _ -> {});
        }
        return new Outcome(result, unreleased);
    }

    private List<PageStatus> allPages() {
        List<PageStatus> all = new ArrayList<>();
        for (String after = ""; after != null; ) {
            Listing<PageStatus> listing = pages.list(after, null);
            all.addAll(listing.items());
            after = listing.next();
        }
        return all;
    }

    /** The largest categories take the places of the demo's. One of the same name as a demo category takes that one's. */
    private Map<String, Optional<Category>> heirs(
            Map<String, JsonNode> demoCategories, Assortment assortment, List<PageStatus> all) {
        // In this order the demo's carousel, which leads to its last categories, keeps a slide however few there are.
        Map<String, Optional<Category>> heirs = new TreeMap<>(Comparator.reverseOrder());
        demoCategories.values().stream()
                .filter(category -> category.path("url").isString())
                .forEach(category -> heirs.put(category.path("url").asString(), Optional.empty()));
        Set<String> taken = all.stream()
                .map(page -> page.url().toString())
                .filter(url -> !heirs.containsKey(url))
                .collect(Collectors.toSet());
        List<Category> largest = assortment.categories().stream()
                .limit(heirs.size())
                .map(entry -> {
                    String name = catalog.find(new RecordId("category", entry.getKey()))
                            .map(json -> Fields.of(json).text("name"))
                            .orElse(entry.getKey());
                    String url = "/" + Slugs.of(entry.getKey());
                    return new Category(
                            entry.getKey(), name, taken.contains(url) ? "/category" + url : url, entry.getValue());
                })
                .toList();
        Deque<Category> others = new ArrayDeque<>();
        for (Category category : largest) {
            if (heirs.containsKey(category.url())) heirs.put(category.url(), Optional.of(category));
            else others.add(category);
        }
        heirs.replaceAll((_, heir) -> heir.or(() -> Optional.ofNullable(others.poll())));
        return heirs;
    }

    /** Returns whether the page is as shoppers should see it. */
    private boolean restock(PageStatus page, Restocking restocking, String by) {
        Target target = restocking.targetOf(page.url().toString());
        var signature = new Signature(by, NOTE);
        if (target != null && target.heir().isEmpty()) {
            if (page.live() != null) publisher.withdraw(page.url(), Channel.RELEASE, signature);
            return true;
        }
        Draft draft = drafts.get(page.url());
        JsonNode before = Json.MAPPER.readTree(Json.write(draft.data()));
        JsonNode after =
                restocking.rewrite(before, target == null ? null : target.heir().orElseThrow());
        if (after.equals(before)) return true;

        PageUrl url = target == null ? page.url() : PageUrl.parse(target.url());
        boolean moves = !url.equals(page.url());
        var unchanged = moves ? new Precondition(null, "*") : having(draft);
        Draft saved = drafts.save(url, draft.template(), Json.readObject(Json.write(after)), unchanged, by);
        if (page.live() == null) return true;
        if (page.draftAhead()) return false;
        var _ = publisher.publish(url, new Order(Channel.RELEASE, null, null, NOTE), having(saved), by);
        if (moves) publisher.withdraw(page.url(), Channel.RELEASE, signature);
        return true;
    }

    private static Precondition having(Draft draft) {
        return new Precondition('"' + draft.tag() + '"', null);
    }

    private void restock(SiteRevision saved, Restocking restocking, @Nullable String currency, String by) {
        var site = (ObjectNode) restocking.rewrite(Json.MAPPER.valueToTree(saved.site()), null);
        if (currency != null) site.put("currency", currency);
        sites.save(saved.name(), Json.MAPPER.treeToValue(site, Site.class), saved.revision(), new Signature(by, NOTE));
    }
}
