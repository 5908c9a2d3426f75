package dev.vitrine.render.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

/** A node's caches. Each has its own bound, so that pictures cannot push out pages, nor pages their snapshots. */
public final class Shelves {
    /** The routes and the sites are never evicted. */
    public final Cache<Object, Weighed> routes = Caffeine.newBuilder().build();

    public final Cache<Object, Weighed> shared;
    public final Cache<Object, Weighed> assets;
    /** Finished pages, and product records. */
    public final Cache<Object, Weighed> pages;

    public Shelves(ReadSettings settings) {
        this.shared = Weighed.cache(settings.sharedCache());
        this.assets = Weighed.cache(settings.assetCache());
        this.pages = Weighed.cache(settings.pageCache());
    }
}
