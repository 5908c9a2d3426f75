package dev.vitrine.cms.origin;

import dev.vitrine.cms.VersionCounter;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.cms.page.Counters;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Routes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds {@code routes} from SQL, and keeps it until the set of URLs changes: without Redis, every node asks for it. */
@Component
public class RouteList {
    record Built(long version, Map<String, byte[]> fields, long digest) {}

    private final OriginMapper mapper;
    private final Counters counters;
    private final VersionCounter versions;
    private @Nullable Built built;

    RouteList(OriginMapper mapper, Counters counters, VersionCounter versions) {
        this.mapper = mapper;
        this.counters = counters;
        this.versions = versions;
    }

    /** Call it in the transaction that changes the routes, and give the outbox what it returns. */
    public StaleKey change() {
        counters.set(Counters.ROUTES, versions.next().millis());
        return new StaleKey(Key.ROUTES, 0);
    }

    /** As the caller's transaction sees them. */
    public Routes fresh() {
        List<PageUrl> released = new ArrayList<>();
        List<PageUrl> unreleased = new ArrayList<>();
        mapper.routes().forEach(route -> (route.released() ? released : unreleased).add(route.url()));
        return new Routes(released, unreleased, mapper.redirects(), mapper.siteRoots());
    }

    /** The version is read first, so the URLs are at least as new as it says. */
    synchronized Built read() {
        long version = counters.read(Counters.ROUTES);
        if (built == null || built.version() != version) {
            Map<String, byte[]> fields = fresh().toFields();
            built = new Built(version, fields, Digests.of(fields));
        }
        return built;
    }
}
