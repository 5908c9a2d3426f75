package dev.vitrine.render.page;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import dev.vitrine.render.read.Address;
import dev.vitrine.render.read.Shelves;
import dev.vitrine.render.read.Weighed;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is published at a URL, as a node holds it. */
public final class HeldPage implements Weighed {
    record At(PageUrl url) implements Address<HeldPage> {
        @Override
        public Key key() {
            return new Key.Page(url);
        }

        @Override
        public Cache<Object, Weighed> shelf(Shelves shelves) {
            return shelves.shared;
        }

        @Override
        public HeldPage decode(Map<String, byte[]> fields) {
            return new HeldPage(url, Published.fromFields(fields));
        }
    }

    /** A pinned release that the page's hash no longer holds. */
    record OldRelease(PageUrl url, Version version) implements Address<HeldPage> {
        @Override
        public Key key() {
            return new Key.Release(url, version);
        }

        @Override
        public Cache<Object, Weighed> shelf(Shelves shelves) {
            return shelves.shared;
        }

        @Override
        public HeldPage decode(Map<String, byte[]> fields) {
            return new At(url).decode(fields);
        }
    }

    private final Map<String, Edition> editions = new HashMap<>();
    private final @Nullable Edition current;
    /** See {@link #channels}. */
    private final Map<String, Version> channels = new HashMap<>();

    private final long changesAt;

    HeldPage(PageUrl url, Published published) {
        this.changesAt = published.changesAt() instanceof Instant due ? due.toEpochMilli() : Long.MAX_VALUE;
        published.snapshots().forEach((label, json) -> editions.put(label, new Edition(url, label, json)));
        this.current = published.current() == null
                ? null
                : editions.get(published.current().toString());
        if (published.current() instanceof Version live) channels.put(Published.CURRENT, live);
        for (String label : List.of(Published.PREDEPLOY, Published.GRAY)) {
            if (published.snapshots().get(label) instanceof byte[] json)
                channels.put(label, Snapshot.parse(json).id());
        }
    }

    /** When a campaign next starts or ends here, in milliseconds. */
    long changesAt() {
        return changesAt;
    }

    /** Null if the page is offline. */
    @Nullable
    Edition current() {
        return current;
    }

    @Nullable
    Edition edition(String label) {
        return editions.get(label);
    }

    @Nullable
    Edition release(Version version) {
        return editions.get(version.toString());
    }

    /** The page's gray, if it is this snapshot. */
    @Nullable
    Edition gray(Version snapshot) {
        return snapshot.equals(channels.get(Published.GRAY)) ? editions.get(Published.GRAY) : null;
    }

    /** The live release's version, and the ids of the predeploy and gray snapshots. */
    Map<String, Version> channels() {
        return Collections.unmodifiableMap(channels);
    }

    /** What a shopper gets if this edition fails to render: the release before it, or the live one if it is no release. */
    @Nullable
    Edition fallbackFor(Edition failed) {
        if (!(failed.release() instanceof Version version)) return current;
        return editions.values().stream()
                .filter(other -> other.release() != null && other.release().compareTo(version) < 0)
                .max(Comparator.comparing(other -> requireNonNull(other.release())))
                .orElse(null);
    }

    @Override
    public int weight() {
        return editions.values().stream().mapToInt(Edition::weight).sum();
    }
}
