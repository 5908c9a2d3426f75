package dev.vitrine.bench.cases;

import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Unit;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.bench.workload.ShopifyFile;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;

/** From the first byte of a file to the last product's view in Redis. */
final class Import implements Benchmark {
    @Override
    public List<Row> run(Rig rig) throws IOException {
        double jsonLines = rig.catalogueRate();

        int count = rig.size().products() / 5;
        var file = rig.folder().resolve("shopify.csv");
        ShopifyFile.write(file, rig.catalogue(), count);
        var body = BodyPublishers.ofFile(file);
        double shopify = rig.backoffice()
                .productsASecond(
                        count,
                        ShopifyFile::handle,
                        cms -> cms.send("POST", "/api/catalog/imports", "application/octet-stream", body)
                                .path("products")
                                .asInt());
        return List.of(
                Row.of("JSON Lines, products", Unit.PER_SECOND, jsonLines),
                Row.of("Shopify CSV, products", Unit.PER_SECOND, shopify));
    }
}
