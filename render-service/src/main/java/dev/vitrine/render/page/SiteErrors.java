package dev.vitrine.render.page;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Json;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Site;
import dev.vitrine.model.page.SiteMap;
import dev.vitrine.render.NodeFiles;
import dev.vitrine.render.http.ErrorPages;
import dev.vitrine.render.http.Reply;
import dev.vitrine.render.http.Request;
import dev.vitrine.render.read.Address;
import dev.vitrine.render.read.Copies;
import dev.vitrine.render.read.Weighed;
import dev.vitrine.render.rules.NodeSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/**
 * Each site's own 404, 410 and 503. They are made ready in the background and kept in a file, so that showing one needs
 * no read, and a node that starts with everything else down has them.
 */
@Component
final class SiteErrors {
    private static final Logger log = LoggerFactory.getLogger(SiteErrors.class);

    /** {@code page} is to be shown instead of the reply, if it can be. */
    record Own(Reply reply, @Nullable PageUrl page) {}

    private record Kept(Map<String, Site> sites) {}

    private record Ready(Kept kept, SiteMap map, Map<String, Map<Reply, Own>> bySite) {}

    private final Copies copies;
    private final Path file;
    private volatile Ready ready;
    /** Until a site has been seen, nothing is read. */
    private volatile boolean wanted;

    SiteErrors(Copies copies, NodeSettings settings) {
        this.copies = copies;
        this.file = settings.folder().resolve("sites.json");
        this.ready = prepare(readFile());
        this.wanted = !isEmpty();
    }

    boolean isEmpty() {
        return ready.bySite().isEmpty();
    }

    void noticeSites() {
        if (!wanted) wanted = true;
    }

    /** What the request's site has in place of one of the {@link ErrorPages}. */
    @Nullable
    Own insteadOf(Reply standard, Request request) {
        Ready now = ready;
        return now.map().at(request.host(), request.path()) instanceof String site
                ? requireNonNull(now.bySite().get(site)).get(standard)
                : null;
    }

    synchronized void refresh() {
        if (!wanted) return;
        Map<String, Site> sites = new HashMap<>();
        try {
            for (SiteMap.Root root : read(HeldRoutes.ADDRESS).routes().sites().roots()) {
                if (read(new HeldSite.Named(root.name())).site() instanceof Site site) sites.put(root.name(), site);
            }
        } catch (CompletionException e) {
            log.debug("The error pages stay as they are: no tier has the sites.", e);
            return;
        }
        if (sites.equals(ready.kept().sites())) return;
        ready = prepare(new Kept(sites));
        NodeFiles.write(file, Json.write(ready.kept()));
    }

    private <T extends Weighed> T read(Address<T> address) {
        return copies.reading(Runnable::run, null).get(address).join().value();
    }

    private static Ready prepare(Kept kept) {
        List<SiteMap.Root> roots = new ArrayList<>();
        Map<String, Map<Reply, Own>> bySite = new HashMap<>();
        kept.sites().forEach((name, site) -> {
            Map<Reply, Own> own = new HashMap<>();
            for (Reply standard : List.of(ErrorPages.NOT_FOUND, ErrorPages.GONE, ErrorPages.UNAVAILABLE)) {
                if (site.errors().get(standard.status().codeAsText().toString()) instanceof Site.ErrorPage error)
                    own.put(standard, new Own(ErrorPages.of(site, standard.status(), error), error.page()));
            }
            roots.add(new SiteMap.Root(name, site.url()));
            bySite.put(name, own);
        });
        return new Ready(kept, new SiteMap(roots), bySite);
    }

    private Kept readFile() {
        try {
            if (Files.exists(file)) return Json.read(Files.readAllBytes(file), Kept.class);
        } catch (IOException | JacksonException e) {
            log.warn("{} cannot be read. Error pages are the standard ones until the sites have been read.", file, e);
        }
        return new Kept(Map.of());
    }
}
