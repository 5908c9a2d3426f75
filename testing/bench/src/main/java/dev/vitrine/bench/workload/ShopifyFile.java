package dev.vitrine.bench.workload;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Products as Shopify exports them: the first row has the product, and each row a variant, a picture or both. */
public final class ShopifyFile {
    private static final List<String> PRODUCT =
            List.of("Title", "Body (HTML)", "Vendor", "Type", "Published", "Option1 Name");
    private static final List<String> VARIANT = List.of(
            "Option1 Value", "Variant SKU", "Variant Price", "Variant Inventory Tracker", "Variant Inventory Qty");
    private static final List<String> IMAGE = List.of("Image Src", "Image Position", "Image Alt Text");

    private ShopifyFile() {}

    public static String handle(int number) {
        return "imported-" + number;
    }

    public static void write(Path file, Catalogue catalogue, int count) throws IOException {
        try (var csv = CsvWriter.builder().build(file)) {
            csv.writeRecord(Stream.of(List.of("Handle"), PRODUCT, VARIANT, IMAGE)
                    .flatMap(List::stream)
                    .toList());
            for (int number = 0; number < count; number++) {
                var product = catalogue.product(number);
                for (int row = 0;
                        row
                                < Math.max(
                                        product.variants().size(),
                                        product.images().size());
                        row++) {
                    csv.writeRecord(Stream.of(
                                    List.of(handle(number)),
                                    productCells(product, row),
                                    variantCells(product, row),
                                    imageCells(product, row))
                            .flatMap(List::stream)
                            .toList());
                }
            }
        }
    }

    private static List<String> productCells(Product product, int row) {
        if (row > 0) return Collections.nCopies(PRODUCT.size(), "");
        return List.of(
                product.title(),
                product.intro(),
                "Vendor " + product.brandId(),
                "Type " + product.categoryId(),
                "true",
                "Style");
    }

    private static List<String> variantCells(Product product, int row) {
        if (row >= product.variants().size()) return Collections.nCopies(VARIANT.size(), "");
        var variant = product.variants().get(row);
        return List.of(
                variant.label() + " " + (row + 1),
                variant.sku(),
                variant.price().toPlainString(),
                "shopify",
                variant.available() ? "5" : "0");
    }

    private static List<String> imageCells(Product product, int row) {
        if (row >= product.images().size()) return Collections.nCopies(IMAGE.size(), "");
        var image = product.images().get(row);
        return List.of(image.url(), String.valueOf(row + 1), image.alt());
    }
}
