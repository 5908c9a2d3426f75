package dev.vitrine.cms.files;

import static java.util.Objects.requireNonNull;

import dev.vitrine.cms.files.Assortment.Shelf;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Rewrites the data of a page or a site, so that it shows a shop's own products and categories in place of the demo's. */
final class Restocking {
    private static final String PRODUCT = "$product";

    /** A site's prefix, such as {@code /zh}, and a page of it. */
    private static final Pattern PATH = Pattern.compile("(/[a-z-]{2,5})?(/[^/]+)");

    private final Map<String, JsonNode> demoProducts;
    private final Map<String, Optional<Category>> heirs;
    private final Assortment assortment;
    private int turn;

    record Category(String id, String name, String url, Shelf shelf) {}

    /** A link to a demo category, and the category that takes its place if one does. */
    record Target(String prefix, Optional<Category> heir) {
        String url() {
            return prefix + heir.orElseThrow().url();
        }
    }

    /** {@code heirs} is by the URLs of the demo's categories. */
    Restocking(Map<String, JsonNode> demoProducts, Map<String, Optional<Category>> heirs, Assortment assortment) {
        this.demoProducts = demoProducts;
        this.heirs = heirs;
        this.assortment = assortment;
    }

    @Nullable
    Target targetOf(String url) {
        Matcher path = PATH.matcher(url);
        return path.matches() && heirs.containsKey(path.group(2))
                ? new Target(Objects.toString(path.group(1), ""), requireNonNull(heirs.get(path.group(2))))
                : null;
    }

    /** {@code subject} is the category whose page this is. */
    JsonNode rewrite(JsonNode data, @Nullable Category subject) {
        JsonNode copy = data.deepCopy();
        if (subject != null && copy instanceof ObjectNode page) {
            retitle(page, subject);
            for (JsonNode section : page.path("sections")) {
                if (section instanceof ObjectNode own && (own.has("image") || own.has("products")))
                    retitle(own, subject);
            }
        }
        visit(copy, subject, subject != null);
        return copy;
    }

    private void visit(JsonNode node, @Nullable Category subject, boolean whole) {
        if (node instanceof ArrayNode list) {
            // A floor stays when its link has nowhere to lead. A tile, a slide or a menu's entry goes.
            list.removeIf(entry -> !entry.has("products") && (isDead(entry) || isDead(entry.path("link"))));
            refill(list, subject, whole);
            list.forEach(entry -> visit(entry, subject, whole));
        } else if (node instanceof ObjectNode object) {
            Category linked = heirOf(object.path("link"));
            if (linked != null) retitle(object, linked);
            if (isDead(object.path("link"))) object.remove(List.of("link", "text"));
            if (targetOf(object.path("url").stringValue("")) instanceof Target target
                    && target.heir().isPresent()) {
                Category heir = target.heir().get();
                object.put("url", target.url());
                if (object.has("label")) object.put("label", heir.name());
                if (object.has("image") && heir.shelf().picture() instanceof String picture)
                    object.put("image", picture);
            }
            object.forEach(value -> visit(value, linked == null ? subject : linked, whole));
        }
    }

    private boolean isDead(JsonNode link) {
        return targetOf(link.path("url").stringValue("")) instanceof Target target
                && target.heir().isEmpty();
    }

    private @Nullable Category heirOf(JsonNode link) {
        return targetOf(link.path("url").stringValue("")) instanceof Target target
                ? target.heir().orElse(null)
                : null;
    }

    /** The demo's words about its own goods would be untrue of these. */
    private static void retitle(ObjectNode section, Category category) {
        section.put("title", category.name()).remove(List.of("eyebrow", "text", "description"));
    }

    /** Products that somebody has added to a floor stay. */
    private void refill(ArrayNode floor, @Nullable Category category, boolean whole) {
        List<JsonNode> replaced = floor.valueStream()
                .map(entry -> demoProducts.get(entry.path(PRODUCT).asString("")))
                .filter(Objects::nonNull)
                .toList();
        if (replaced.isEmpty()) return;
        floor.removeIf(entry -> demoProducts.containsKey(entry.path(PRODUCT).asString("")));
        boolean sale = replaced.stream().allMatch(product -> product.has("compareAtPrice"));
        Shelf general = sale ? assortment.reduced() : assortment.all();
        List<String> ids = new ArrayList<>((category == null ? general : category.shelf()).ids());
        floor.forEach(entry -> ids.remove(entry.path(PRODUCT).asString("")));
        if (category == null) {
            Collections.rotate(ids, -turn);
            turn += replaced.size();
        }
        ids.stream()
                .limit(whole ? ids.size() : replaced.size())
                .forEach(id -> floor.addObject().put(PRODUCT, id));
    }
}
