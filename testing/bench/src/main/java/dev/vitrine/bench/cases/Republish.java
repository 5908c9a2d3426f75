package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.report.Unit;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.cli.Api;
import dev.vitrine.model.Json;
import dev.vitrine.testkit.Project;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A change to the demo's layout, taken to every page that uses it while nine times as many others stand by. */
final class Republish implements Benchmark {
    private static final String LAYOUT = "bench-frame";
    private static final String PAGE = "bench-channel";
    private static final String OTHER = "bench-other";
    private static final int WRITERS = 4;

    @Override
    public List<Row> run(Rig rig) throws IOException {
        Path demo = Project.root().resolve("demo");
        int pages = rig.size().products() / 10;
        int users = pages / 10;
        Api cms = rig.backoffice().cms();
        rig.backoffice().push(demo);
        String layout = Files.readString(demo.resolve("templates/layout.html"));
        rig.backoffice().template(LAYOUT, layout);
        rig.backoffice()
                .template(
                        PAGE,
                        Files.readString(demo.resolve("templates/channel.html"))
                                .replace("~{layout ", "~{" + LAYOUT + " "));
        rig.backoffice().template(OTHER, "<h1 th:text=\"${page.title}\"></h1>");
        JsonNode data = Json.MAPPER.readTree(demo.resolve("pages/sale.json")).get("data");
        try (var writers = Executors.newFixedThreadPool(WRITERS)) {
            List<Map<String, Object>> drafts = List.of(
                    Map.of("template", PAGE, "data", data),
                    Map.of("template", OTHER, "data", Map.of("title", "Other")));
            IntStream.range(0, pages)
                    .mapToObj(page -> CompletableFuture.runAsync(
                            () -> {
                                cms.sendJson("PUT", "/api/pages?url=" + url(page), drafts.get(page < users ? 0 : 1));
                                rig.backoffice().publish(url(page), "release");
                            },
                            writers))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        rig.backoffice().template(LAYOUT, layout.replace("</footer>", "<p>Republished</p></footer>"));

        double dryRun = Timings.millis(() -> {
            int changed = get(cms, "/api/dry-run?template=" + LAYOUT)
                    .at("/verdicts/changed")
                    .asInt(0);
            Checks.require(changed == users, "The dry run changes %d pages of %d.", changed, users);
        });
        var batch = new StringBuilder("/api/batches/");
        double predeploy = Timings.millis(() -> {
            batch.append(cms.sendJson("POST", "/api/batches", Map.of("template", LAYOUT))
                    .path("id")
                    .asString());
            Checks.await(
                    Duration.ofMinutes(2),
                    Duration.ofMillis(50),
                    "the batch",
                    () -> get(cms, batch.toString()).path("state").asString().equals("predeployed"));
        });
        double release = Timings.millis(() -> {
            cms.sendJson("POST", batch + "/release", Map.of());
            for (int page = 0; page < users; page += 10)
                rig.render().await(url(page), served -> served.text().contains("Republished"));
        });
        return Stream.of(
                        Row.of("dry run", Unit.MILLISECONDS, dryRun),
                        Row.of("predeploy", Unit.MILLISECONDS, predeploy),
                        Row.of("release", Unit.MILLISECONDS, release),
                        Row.of("predeploy and release", Unit.MILLISECONDS, predeploy + release))
                .map(row -> row.under(users + " of " + pages + " pages"))
                .toList();
    }

    private static String url(int page) {
        return "/republish/" + page;
    }

    private static JsonNode get(Api cms, String path) {
        return cms.send("GET", path, "application/json", BodyPublishers.noBody());
    }
}
