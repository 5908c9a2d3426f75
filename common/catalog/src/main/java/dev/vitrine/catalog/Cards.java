package dev.vitrine.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code {"$product": "123"}} references in a page's data, and the cards that take their place. */
public final class Cards {
    public static final String KIND = "product";
    public static final String VIEW = "card";
    /** How many different products one page may show. */
    public static final int LIMIT = 2000;

    private static final String MARK = "$product";

    private final Map<String, @Nullable Object> data;
    private final Set<RecordId> products = new LinkedHashSet<>();

    /** Refuses a reference that cannot be one. */
    public Cards(Map<String, @Nullable Object> data) {
        this.data = data;
        if (data.containsKey(MARK)) throw Refusal.invalid("A page's data cannot itself be a $product: give it a name.");
        collect(data, "");
        if (products.size() > LIMIT) {
            throw Refusal.invalid(
                    "A page can show at most " + LIMIT + " products; this one names " + products.size() + ".");
        }
    }

    Set<RecordId> products() {
        return Collections.unmodifiableSet(products);
    }

    public boolean isEmpty() {
        return products.isEmpty();
    }

    /** The data with cards in it. A product that is gone or off the shelf drops out of its list, or else is null. */
    CompletableFuture<Object> fill(Records records, @Nullable PageUrl productPages) {
        if (isEmpty()) return completedFuture(data);
        Map<String, CompletableFuture<Optional<Map<String, @Nullable Object>>>> cards = new HashMap<>();
        products.forEach(product -> cards.put(product.id(), records.view(product, VIEW)));
        return CompletableFuture.allOf(cards.values().toArray(CompletableFuture<?>[]::new))
                .thenApply(_ -> requireNonNull(replace(
                        data, id -> card(id, requireNonNull(cards.get(id)).join(), productPages))));
    }

    private static Optional<Map<Object, @Nullable Object>> card(
            String id, Optional<Map<String, @Nullable Object>> view, @Nullable PageUrl productPages) {
        if (view.isEmpty() || !Kind.isSet(view.get().getOrDefault("onSale", true))) return Optional.empty();
        Map<Object, @Nullable Object> card = new LinkedHashMap<>(view.get());
        card.put("url", productPages == null ? null : productPages.link(id));
        return Optional.of(card);
    }

    private void collect(@Nullable Object value, String path) {
        if (value instanceof Map<?, ?> map && map.containsKey(MARK)) {
            String id = idOf(map.get(MARK));
            if (id == null) throw Refusal.invalid("The $product at " + path + " must be a product's id.");
            products.add(new RecordId(KIND, id));
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((name, member) -> collect(member, path + "/" + name));
        } else if (value instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) collect(list.get(i), path + "/" + i);
        }
    }

    private static @Nullable Object replace(
            @Nullable Object value, Function<String, Optional<Map<Object, @Nullable Object>>> cards) {
        if (value instanceof Map<?, ?> reference && reference.containsKey(MARK)) {
            Map<Object, @Nullable Object> card =
                    cards.apply(String.valueOf(reference.get(MARK))).orElse(null);
            if (card == null) return null;
            // What stands beside the reference, such as a badge, is the operator's word for this page.
            card.putAll(reference);
            card.remove(MARK);
            return card;
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> filled = new LinkedHashMap<>();
            map.forEach((name, member) -> filled.put(name, replace(member, cards)));
            return filled;
        }
        if (value instanceof List<?> list) {
            List<@Nullable Object> filled = new ArrayList<>(list.size());
            for (Object member : list) {
                Object replaced = replace(member, cards);
                if (replaced != null || member == null) filled.add(replaced);
            }
            return filled;
        }
        return value;
    }

    /** The id that a JSON value names, or null. */
    static @Nullable String idOf(@Nullable Object value) {
        return (value instanceof String || value instanceof Number) && RecordId.isValid(value.toString())
                ? value.toString()
                : null;
    }
}
