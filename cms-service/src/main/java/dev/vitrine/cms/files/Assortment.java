package dev.vitrine.cms.files;

import static java.util.Objects.requireNonNull;

import dev.vitrine.cms.catalog.Fields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Enough of an import's products to fill a shop's floors: the first of all, of the reduced, and of each category. */
final class Assortment {
    private static final int KEPT = 24;
    private static final int MAX_CATEGORIES = 5000;

    private final Shelf all = new Shelf();
    private final Shelf reduced = new Shelf();
    private final Map<String, Shelf> byCategory = new TreeMap<>();

    static final class Shelf {
        private final List<String> pictured = new ArrayList<>();
        private final List<String> plain = new ArrayList<>();
        private @Nullable String picture;
        private long size;

        private void add(String id, @Nullable String url) {
            size++;
            if (picture == null) picture = url;
            List<String> ids = url == null ? plain : pictured;
            if (ids.size() < KEPT) ids.add(id);
        }

        /** Those with a picture come first. */
        List<String> ids() {
            return Stream.concat(pictured.stream(), plain.stream()).limit(KEPT).toList();
        }

        @Nullable
        String picture() {
            return picture;
        }
    }

    void add(Fields product) {
        if (product.raw("published").equals("false") || product.raw("onSale").equals("false")) return;
        String id = requireNonNull(product.text("id"));
        JsonNode url = product.tree("images").at("/0/url");
        String picture = url.isString() ? url.asString() : null;
        all.add(id, picture);
        if (product.has("compareAtPrice")) reduced.add(id, picture);
        if (product.text("categoryId") instanceof String category
                && (byCategory.size() < MAX_CATEGORIES || byCategory.containsKey(category))) {
            byCategory.computeIfAbsent(category, _ -> new Shelf()).add(id, picture);
        }
    }

    Shelf all() {
        return all;
    }

    Shelf reduced() {
        return reduced.size > 0 ? reduced : all;
    }

    /** The largest first. */
    List<Map.Entry<String, Shelf>> categories() {
        return byCategory.entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().size))
                .toList();
    }
}
