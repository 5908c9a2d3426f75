package dev.vitrine.render.page;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Version;
import dev.vitrine.render.read.Address;
import dev.vitrine.render.read.Shelves;
import dev.vitrine.render.read.Weighed;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is published at a URL, as a node holds it. */
final class HeldPage implements Weighed {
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

    private final Map<String, Edition> editions = new HashMap<>();
    private final @Nullable Edition current;

    HeldPage(PageUrl url, Published published) {
        published.snapshots().forEach((label, json) -> editions.put(label, new Edition(url, label, json)));
        this.current = published.current() == null
                ? null
                : editions.get(published.current().toString());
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
