package dev.vitrine.cms.files;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The columns of Shopify's product CSV that Vitrine reads, by their older and newer names. No other is ever stored,
 * which is what keeps costs and suppliers off the pages.
 */
enum ShopifyColumn {
    HANDLE("Handle", "URL handle"),
    TITLE("Title"),
    BODY("Body (HTML)", "Body", "Description"),
    VENDOR("Vendor"),
    CATEGORY("Product Category", "Standardized Product Type", "Standard Product Type"),
    TYPE("Type", "Custom Product Type", "Product Type"),
    TAGS("Tags"),
    PUBLISHED("Published", "Published on online store"),
    STATUS("Status"),
    SEO_TITLE("SEO Title"),
    SEO_DESCRIPTION("SEO Description"),
    OPTION1_NAME("Option1 Name"),
    OPTION2_NAME("Option2 Name"),
    OPTION3_NAME("Option3 Name"),
    OPTION1_VALUE("Option1 Value"),
    OPTION2_VALUE("Option2 Value"),
    OPTION3_VALUE("Option3 Value"),
    SKU("Variant SKU", "SKU"),
    PRICE("Variant Price", "Price"),
    COMPARE_AT_PRICE("Variant Compare At Price", "Compare-at price"),
    TRACKER("Variant Inventory Tracker", "Inventory tracker"),
    QUANTITY("Variant Inventory Qty", "Variant Inventory Quantity", "Inventory quantity"),
    POLICY("Variant Inventory Policy", "Continue selling when out of stock"),
    IMAGE("Image Src", "Product image URL"),
    IMAGE_POSITION("Image Position"),
    IMAGE_ALT("Image Alt Text"),
    VARIANT_IMAGE("Variant Image", "Variant image URL");

    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Map<String, ShopifyColumn> BY_NAME = new HashMap<>();

    static {
        for (ShopifyColumn column : values()) column.names.forEach(name -> BY_NAME.put(fold(name), column));
    }

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> names;

    ShopifyColumn(String... names) {
        this.names = List.of(names);
    }

    /** Letter case, spaces and punctuation do not count. */
    static @Nullable ShopifyColumn named(String name) {
        return BY_NAME.get(fold(name));
    }

    private static String fold(String name) {
        return PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** Whether it describes the product as a whole, and so stands only on its first row. */
    boolean isAboutProduct() {
        return compareTo(OPTION3_NAME) <= 0;
    }
}
