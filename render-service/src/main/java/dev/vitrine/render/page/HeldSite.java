package dev.vitrine.render.page;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.catalog.SiteModel;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Site;
import dev.vitrine.render.read.Address;
import dev.vitrine.render.read.Shelves;
import dev.vitrine.render.read.Weighed;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A site as a node holds it. Both parts are null if there is no such site. */
record HeldSite(@Nullable Site site, @Nullable SiteModel model, int weight) implements Weighed {
    record Named(String name) implements Address<HeldSite> {
        @Override
        public Key key() {
            return new Key.SiteRecord(name);
        }

        /** Beside the routes, where nothing is evicted: every page of the site needs it. */
        @Override
        public Cache<Object, Weighed> shelf(Shelves shelves) {
            return shelves.routes;
        }

        @Override
        public HeldSite decode(Map<String, byte[]> fields) {
            return Site.fromFields(fields)
                    .map(site -> new HeldSite(site, SiteModel.of(name, site), 0))
                    .orElseGet(() -> new HeldSite(null, null, 0));
        }
    }
}
