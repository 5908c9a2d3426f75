package dev.vitrine.cms.files;

import java.util.List;

/** WooCommerce's product CSV. Its {@code Type} is the kind of row, and is read only to know a variation. */
final class WooCommerceFormat {
    static final ColumnNames NAMES = new ColumnNames("""
            id            id
            type          type
            sku           sku
            title         name
            published     published
            status        visibilityincatalog(ue)?
            summary       shortdescription
            description   description
            sale-from     datesalepricestarts
            sale-to       datesalepriceends
            in-stock      instock
            quantity      stock
            backorders    backordersallowed
            sale-price    saleprice
            price         regularprice
            categories    categories
            brand         brands
            tags          tags
            images        images
            parent        parent
            option-name   attribute\\d+name
            option-value  attribute\\d+values
            """);

    private WooCommerceFormat() {}

    static boolean isHeader(List<String> folded) {
        return folded.containsAll(List.of("name", "regularprice")) && (folded.contains("sku") || folded.contains("id"));
    }

    static Mapping mapping(List<String> header) {
        return Mapping.of(header, NAMES::meaningOf);
    }

    /** Its exporter writes a line break as {@code \n}, and those two characters as {@code \\n}. */
    static String html(String cell) {
        return cell.replaceAll("(?<!\\\\)\\\\n", "\n").replace("\\\\n", "\\n");
    }
}
