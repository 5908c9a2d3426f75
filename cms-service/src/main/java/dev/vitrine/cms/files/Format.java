package dev.vitrine.cms.files;

import java.util.List;

/** The kinds of file that Vitrine tells apart. */
enum Format {
    SHOPIFY,
    WOOCOMMERCE,
    /** Vitrine's own CSV. */
    EXPORT,
    /** Any other table. */
    MAPPED,
    JSON;

    static Format of(List<String> header) {
        List<String> names = header.stream().map(Mapping::fold).toList();
        if (ExportCsv.isHeader(names)) return EXPORT;
        if (ShopifyFormat.isHeader(names)) return SHOPIFY;
        return WooCommerceFormat.isHeader(names) ? WOOCOMMERCE : MAPPED;
    }
}
