package dev.vitrine.cms.origin;

import dev.vitrine.cms.asset.AssetFiles;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.model.Key;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the store should hold under each of the CMS's keys, read from SQL alone. */
@Component
class Truth implements Writer.Source {
    private final PageHashes pages;
    private final RouteList routes;
    private final AssetFiles files;

    private final SiteRecords sites;

    Truth(PageHashes pages, RouteList routes, AssetFiles files, SiteRecords sites) {
        this.sites = sites;
        this.pages = pages;
        this.routes = routes;
        this.files = files;
    }

    @Override
    public Map<Slot, Map<String, byte[]>> read(List<Slot> slots) {
        List<PageUrl> urls = new ArrayList<>();
        for (Slot slot : slots) {
            if (slot.key() instanceof Key.Page(PageUrl url)) urls.add(url);
        }
        Map<PageUrl, Published> published = pages.read(urls);
        Map<Slot, Map<String, byte[]>> present = new HashMap<>();
        for (Slot slot : slots) {
            present.put(
                    slot,
                    switch (slot.key()) {
                        case Key.Page(PageUrl url) ->
                            published.get(url) instanceof Published page ? page.toFields() : Map.of();
                        case Key.AssetFile(String hash) ->
                            files.find(hash).map(Asset::toFields).orElse(Map.of());
                        case Key.SiteRecord(String name) -> sites.read(name);
                        case Key.RouteList _ -> routes.read().fields();
                        default ->
                            throw Refusal.invalid(
                                    "The CMS is not the origin of " + slot.key().text() + ".");
                    });
        }
        return present;
    }

    /** Walks every key a batch at a time: assets, sites, pages, then routes. It starts from null, and ends with none. */
    List<StaleKey> batchAfter(@Nullable Key last) {
        if (last instanceof Key.RouteList) return List.of();
        List<StaleKey> next = List.of();
        if (last == null || last instanceof Key.AssetFile) next = files.keysAfter((Key.AssetFile) last);
        if (next.isEmpty() && !(last instanceof Key.Page))
            next = sites.keysAfter(last instanceof Key.SiteRecord site ? site : null);
        if (next.isEmpty()) next = pages.keysAfter(last instanceof Key.Page page ? page : null);
        return next.isEmpty() ? List.of(new StaleKey(Key.ROUTES, 0)) : StaleKey.batch(next, key -> key);
    }
}
