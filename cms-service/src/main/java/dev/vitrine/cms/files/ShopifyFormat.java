package dev.vitrine.cms.files;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shopify's product CSV, with its older or its newer header. */
final class ShopifyFormat {
    /** Shopify's own product attributes. A shop's custom metafields may be private, and are left out. */
    private static final Pattern METAFIELD = Pattern.compile(
            "(.{1,100}?)[\\W_]{0,5}product[\\W_]metafields[\\W_]shopify[._ ].*", Pattern.CASE_INSENSITIVE);

    static final ColumnNames NAMES = new ColumnNames("""
            id                handle urlhandle
            title             title
            description       bodyhtml body description
            brand             vendor
            category          productcategory standard(ized)?producttype
            type              type customproducttype producttype
            tags              tags
            published         published publishedononlinestore
            status            status
            seo-title         seotitle
            seo-description   seodescription
            option-name       option[123]name
            option-value      option[123]value
            sku               (variant)?sku
            price             (variant)?price
            compare-at-price  (variant)?compareatprice
            tracker           (variant)?inventorytracker
            quantity          variantinventoryqty (variant)?inventoryquantity
            backorders        variantinventorypolicy continuesellingwhenoutofstock
            image             imagesrc productimageurl
            image-position    imageposition
            image-alt         imagealttext
            variant-image     variantimage(url)?
            """);

    private ShopifyFormat() {}

    static boolean isHeader(List<String> folded) {
        return folded.contains("title") && (folded.contains("handle") || folded.contains("urlhandle"));
    }

    static Mapping mapping(List<String> header) {
        Mapping mapping = Mapping.of(header, NAMES::meaningOf);
        mapping.columns()
                .replaceAll((name, meaning) -> METAFIELD.matcher(name).matches() ? Meaning.ATTRIBUTE : meaning);
        return mapping;
    }

    /** What shoppers read for a column: {@code Fabric}, for {@code FABRIC (product.metafields.shopify.fabric)}. */
    static String labelOf(String column) {
        Matcher metafield = METAFIELD.matcher(column);
        String words = (metafield.matches() ? metafield.group(1) : column)
                .replace('_', ' ')
                .toLowerCase(Locale.ROOT);
        int second = words.offsetByCodePoints(0, 1);
        return words.substring(0, second).toUpperCase(Locale.ROOT) + words.substring(second);
    }
}
