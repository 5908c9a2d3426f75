package dev.vitrine.cms.files;

import dev.vitrine.cms.catalog.Fields;
import dev.vitrine.model.Refusal;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A product from a JSON file. It keeps every field but costs and suppliers, and gains the usual ones where it can. */
final class JsonProduct {
    private static final Pattern PRIVATE = Pattern.compile(
            "(unit|item|product|variant|landed)?cost(s|price|peritem|perunit|amount|ofgoods.*)?|cogs|(purchase|buying)price|supplier.*");
    private static final List<String> HINTS = List.of("cost", "cogs", "purchase", "buying", "supplier");
    private static final Pattern AMOUNT = Pattern.compile("\\d{1,30}(\\.\\d{1,30})?");

    private JsonProduct() {}

    static Fields of(String json, Import result) {
        Fields fields = Fields.checked(json);
        String lower = json.toLowerCase(Locale.ROOT);
        if (HINTS.stream().anyMatch(lower::contains) || json.contains("\\u")) {
            fields = Fields.of(Fields.compact(
                    json, name -> !PRIVATE.matcher(Mapping.fold(name)).matches()));
        }
        if (fields.tree("priceInfo").isObject() && !fields.has("price")) completeRetailProduct(fields, result);
        check(fields);
        return fields;
    }

    /** What a page could not show. */
    private static void check(Fields fields) {
        checkPrices(fields::tree);
        if (fields.has("stock") && !fields.tree("stock").isNumber() && amount(fields.tree("stock")) == null) {
            throw Refusal.invalid("\"stock\" must be a number.");
        }
        for (String name : List.of("variants", "attributes", "specs")) {
            JsonNode list = fields.tree(name);
            boolean fits = list.isArray()
                    ? list.valueStream().allMatch(JsonNode::isObject)
                    : list.isObject() && !name.equals("variants");
            if (fields.has(name) && !fits) throw Refusal.invalid("\"" + name + "\" must be a list of objects.");
            if (name.equals("variants")) list.forEach(variant -> checkPrices(variant::path));
        }
        for (String name : List.of("published", "onSale")) {
            if (fields.has(name) && !fields.tree(name).isBoolean())
                throw Refusal.invalid("\"" + name + "\" must be true or false, without quotes.");
        }
    }

    private static void checkPrices(Function<String, JsonNode> fields) {
        for (String name : List.of("price", "compareAtPrice")) {
            JsonNode price = fields.apply(name);
            if (!price.isMissingNode() && !price.isNull() && amount(price) == null) {
                throw Refusal.invalid("\"" + name + "\" must be a number, such as 19.90.");
            }
        }
    }

    /** Google's Retail API has its own names for the usual fields. */
    private static void completeRetailProduct(Fields fields, Import result) {
        JsonNode offer = fields.tree("priceInfo");
        if (amount(offer.path("price")) instanceof BigDecimal price) {
            fields.put("price", price);
            if (amount(offer.path("originalPrice")) instanceof BigDecimal before && before.compareTo(price) > 0) {
                fields.put("compareAtPrice", before);
            }
        }
        if (offer.path("currencyCode").isString()) fields.put("currency", offer.path("currencyCode"));
        if ("OUT_OF_STOCK".equals(fields.text("availability"))) fields.put("stock", 0);
        else if (amount(fields.tree("availableQuantity")) instanceof BigDecimal stock && stock.signum() > 0)
            fields.put("stock", stock);
        if (fields.text("description") instanceof String description && !fields.has("intro"))
            fields.put("intro", description);
        if (fields.tree("brands").path(0).stringValue(null) instanceof String brand) {
            fields.put("brand", brand);
            fields.put("brandId", result.named("brand", brand, brand));
        }
        String path = fields.tree("categories").path(0).stringValue("");
        List<String> steps = Cells.split(path, ">");
        if (!steps.isEmpty()) fields.put("categoryId", result.named("category", path, steps.getLast()));
        completeEach(fields, "images", image -> {
            if (image.has("uri")) image.putIfAbsent("url", image.get("uri"));
        });
        completeEach(fields, "attributes", attribute -> {
            JsonNode values =
                    attribute.path("value").path(attribute.path("value").has("text") ? "text" : "numbers");
            if (attribute.has("key") && values.isArray()) {
                attribute.set("name", attribute.remove("key"));
                attribute.put(
                        "value",
                        values.valueStream().map(value -> value.asString("")).collect(Collectors.joining(", ")));
            }
        });
    }

    private static void completeEach(Fields fields, String name, Consumer<ObjectNode> change) {
        JsonNode list = fields.tree(name);
        if (!list.isArray()) return;
        for (JsonNode entry : list) {
            if (entry instanceof ObjectNode object) change.accept(object);
        }
        fields.put(name, list);
    }

    private static @Nullable BigDecimal amount(JsonNode value) {
        if (value.isNumber()) return value.decimalValue();
        return value.isString() && AMOUNT.matcher(value.asString()).matches() ? new BigDecimal(value.asString()) : null;
    }
}
