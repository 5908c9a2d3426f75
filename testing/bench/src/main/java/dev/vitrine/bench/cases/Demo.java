package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Race;
import dev.vitrine.bench.load.Server;
import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.testkit.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The demo shop's pages as browsers and crawlers ask for them, and its product template over the whole catalogue. */
final class Demo implements Benchmark {
    @Override
    public List<Row> run(Rig rig) {
        rig.productPages();
        rig.backoffice().push(Project.root().resolve("demo"));
        var cases = new LinkedHashMap<String, Traffic>();
        cases.put(
                "product, long tail",
                Traffic.over("/item/{product}.html", rig.size().products()));
        addCases(cases, rig.render(), "home", "/");
        cases.put("unknown URL, 404", Traffic.to("/no-such-page").answered(404));
        addCases(cases, rig.render(), "product", "/item/morning-mug.html");
        cases.put(
                "unknown product, 404", Traffic.to("/item/no-such-product.html").answered(404));

        var results = rig.race()
                .run(cases.values().stream()
                        .map(traffic -> new Race.Entry(rig.render(), traffic))
                        .toList())
                .iterator();
        return cases.keySet().stream()
                .flatMap(name -> results.next().rows().stream().map(row -> row.under(name)))
                .toList();
    }

    private static void addCases(Map<String, Traffic> cases, Server shop, String name, String path) {
        var tag = shop.await(path, page -> page.status() == 200).header("ETag");
        cases.put(name + ", gzip", Traffic.to(path));
        cases.put(name + ", uncompressed", Traffic.to(path).with("Accept-Encoding", "identity"));
        cases.put(name + ", 304", Traffic.to(path).with("If-None-Match", tag).answered(304));
    }
}
