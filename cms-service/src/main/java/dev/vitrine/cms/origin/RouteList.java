package dev.vitrine.cms.origin;

import dev.vitrine.cms.page.Counters;
import dev.vitrine.model.Digests;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Routes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds {@code routes} from SQL, and keeps it until the set of URLs changes: without Redis, every node asks for it. */
@Component
class RouteList {
    record Built(long version, Map<String, byte[]> fields, long digest) {}

    private final OriginMapper mapper;
    private final Counters counters;
    private @Nullable Built built;

    RouteList(OriginMapper mapper, Counters counters) {
        this.mapper = mapper;
        this.counters = counters;
    }

    /** The version is read first, so the URLs are at least as new as it says. */
    synchronized Built read() {
        long version = counters.read(Counters.ROUTES);
        if (built == null || built.version() != version) {
            List<PageUrl> released = new ArrayList<>();
            List<PageUrl> unreleased = new ArrayList<>();
            mapper.routes().forEach(route -> (route.released() ? released : unreleased).add(route.url()));
            Map<String, byte[]> fields = new Routes(released, unreleased).toFields();
            built = new Built(version, fields, Digests.of(fields));
        }
        return built;
    }
}
