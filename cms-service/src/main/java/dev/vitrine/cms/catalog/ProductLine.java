package dev.vitrine.cms.catalog;

import dev.vitrine.model.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A product in one line of a table.
 *
 * @param picture a path in the shop, or null: the console loads nothing from other hosts
 * @param state {@code live}, {@code off} the shelf or {@code hidden}
 */
public record ProductLine(
        String id,
        String title,
        @Nullable String picture,
        int pictures,
        String category,
        int variants,
        String price,
        String stock,
        String state) {
    public static ProductLine of(String json) {
        JsonNode product = Json.MAPPER.readTree(json);
        String id = product.path("id").asString();
        String picture = product.at("/images/0/url").stringValue("");
        String price = product.path("price").asString("");
        String onShelf = product.path("onSale").booleanValue(true) ? "live" : "off";
        String title = product.path("title").asString("");
        return new ProductLine(
                id,
                title.isBlank() ? id : title,
                picture.matches("/[^/\\\\].*") ? picture : null,
                product.path("images").size(),
                product.path("categoryId").asString(""),
                Math.max(product.path("variants").size(), 1),
                price.isEmpty() ? "" : (price + " " + product.path("currency").asString("")).strip(),
                product.path("stock").asString(""),
                product.path("published").booleanValue(true) ? onShelf : "hidden");
    }
}
