package dev.vitrine.cms.files;

import static dev.vitrine.cms.files.Meaning.COMPARE_AT_PRICE;
import static dev.vitrine.cms.files.Meaning.LABEL;
import static dev.vitrine.cms.files.Meaning.OPTION;
import static dev.vitrine.cms.files.Meaning.OPTION_VALUE;
import static dev.vitrine.cms.files.Meaning.OPTION_VALUES;
import static dev.vitrine.cms.files.Meaning.PRICE;
import static dev.vitrine.cms.files.Meaning.QUANTITY;
import static dev.vitrine.cms.files.Meaning.SALE_PRICE;
import static dev.vitrine.cms.files.Meaning.SKU;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.vitrine.cms.files.Columns.Row;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One entry of a product's {@code variants}. */
record Variant(
        @Nullable String sku,
        @Nullable String label,
        @Nullable BigDecimal price,
        @JsonInclude(Include.NON_NULL) @Nullable BigDecimal compareAtPrice,
        boolean available,
        @JsonInclude(Include.NON_NULL) @Nullable String image,
        @JsonIgnore @Nullable Long quantity) {
    /** Any other row only adds pictures. */
    static boolean isOn(Row row) {
        return row.hasAny(OPTION, OPTION_VALUE, OPTION_VALUES, LABEL, SKU, PRICE);
    }

    /** {@code withdrawn} keeps it from being bought, whatever its stock. */
    static Variant on(
            Row row, String label, @Nullable String image, boolean withdrawn, @Nullable String currency, Cells cells) {
        BigDecimal price = cells.price(row, PRICE, currency);
        BigDecimal before = cells.price(row, COMPARE_AT_PRICE, currency);
        BigDecimal reduced = cells.price(row, SALE_PRICE, currency);
        // Many systems write 0 for no sale.
        boolean isSet = reduced != null && (reduced.signum() > 0 || cells.format() == Format.WOOCOMMERCE);
        if (reduced != null && isSet && (price == null || reduced.compareTo(price) < 0) && cells.saleIsOn(row)) {
            if (before == null) before = price;
            price = reduced;
        }
        Long quantity = cells.count(row, QUANTITY);
        boolean inStock = cells.sellsWithoutStock(row) || quantity == null || quantity > 0;
        boolean available = !cells.isSoldOut(row) && inStock && !withdrawn;
        String sku = row.code(SKU);
        return new Variant(
                sku.isEmpty() ? null : sku,
                label.isEmpty() ? null : label,
                price,
                before == null || before.signum() == 0 ? null : before,
                available,
                image,
                available ? quantity : null);
    }
}
