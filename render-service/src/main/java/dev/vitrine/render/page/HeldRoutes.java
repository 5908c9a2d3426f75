package dev.vitrine.render.page;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Routes;
import dev.vitrine.render.read.Address;
import dev.vitrine.render.read.Shelves;
import dev.vitrine.render.read.Weighed;
import java.util.Map;

/** The routes as a node holds them. */
record HeldRoutes(Routes routes) implements Weighed {
    static final Address<HeldRoutes> ADDRESS = new Address<>() {
        @Override
        public Key key() {
            return Key.ROUTES;
        }

        @Override
        public Cache<Object, Weighed> shelf(Shelves shelves) {
            return shelves.routes;
        }

        @Override
        public HeldRoutes decode(Map<String, byte[]> fields) {
            return new HeldRoutes(Routes.fromFields(fields));
        }
    };

    @Override
    public int weight() {
        return 0;
    }
}
