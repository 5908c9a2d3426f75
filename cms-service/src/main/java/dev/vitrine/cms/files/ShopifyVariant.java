package dev.vitrine.cms.files;

import static dev.vitrine.cms.files.ShopifyColumn.COMPARE_AT_PRICE;
import static dev.vitrine.cms.files.ShopifyColumn.OPTION1_VALUE;
import static dev.vitrine.cms.files.ShopifyColumn.OPTION2_VALUE;
import static dev.vitrine.cms.files.ShopifyColumn.OPTION3_VALUE;
import static dev.vitrine.cms.files.ShopifyColumn.PRICE;
import static dev.vitrine.cms.files.ShopifyColumn.QUANTITY;
import static dev.vitrine.cms.files.ShopifyColumn.SKU;
import static dev.vitrine.cms.files.ShopifyColumn.VARIANT_IMAGE;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.vitrine.cms.files.ShopifyHeader.Row;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of a product's {@code variants}. {@code options} has three values, empty where there is none. */
record ShopifyVariant(
        @Nullable String sku,
        @Nullable String label,
        @Nullable BigDecimal price,
        @JsonInclude(Include.NON_NULL) @Nullable BigDecimal compareAtPrice,
        boolean available,
        @JsonInclude(Include.NON_NULL) @Nullable String image,
        @JsonIgnore @Nullable Long quantity,
        @JsonIgnore List<String> options) {
    /** What Shopify calls the only variant of a product that has no options. */
    private static final String NO_OPTIONS = "Default Title";

    /** Any other row only adds a picture. */
    static boolean isOn(Row row) {
        return Stream.of(OPTION1_VALUE, SKU, PRICE).anyMatch(row.cells()::containsKey);
    }

    static ShopifyVariant on(Row row, ShopifyCells cells) {
        List<String> options = Stream.of(OPTION1_VALUE, OPTION2_VALUE, OPTION3_VALUE)
                .map(row::get)
                .map(value -> value.equalsIgnoreCase(NO_OPTIONS) ? "" : value)
                .toList();
        String label = options.stream().filter(value -> !value.isEmpty()).collect(Collectors.joining(" / "));
        String sku = ShopifyCells.code(row, SKU);
        BigDecimal compareAtPrice = cells.price(row, COMPARE_AT_PRICE);
        Long quantity = cells.count(row, QUANTITY);
        return new ShopifyVariant(
                sku.isEmpty() ? null : sku,
                label.isEmpty() ? null : label,
                cells.price(row, PRICE),
                compareAtPrice == null || compareAtPrice.signum() == 0 ? null : compareAtPrice,
                cells.sellsWithoutStock(row) || quantity == null || quantity > 0,
                cells.image(row, VARIANT_IMAGE),
                quantity,
                options);
    }
}
