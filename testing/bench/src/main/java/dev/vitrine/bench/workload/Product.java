package dev.vitrine.bench.workload;

import java.math.BigDecimal;
import java.util.List;

/** A product with the default schema's usual fields. */
public record Product(
        String id,
        String title,
        String summary,
        String categoryId,
        String brandId,
        String shopId,
        BigDecimal price,
        String currency,
        int stock,
        List<Image> images,
        List<Variant> variants,
        List<Fact> attributes,
        List<Group> specs,
        String intro) {
    public record Image(String url, String alt) {}

    public record Variant(String sku, String label, BigDecimal price, boolean available) {}

    public record Fact(String name, String value) {}

    public record Group(String name, List<Fact> rows) {}
}
