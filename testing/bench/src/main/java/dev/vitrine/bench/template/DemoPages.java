package dev.vitrine.bench.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.catalog.PageModel;
import dev.vitrine.catalog.Records;
import dev.vitrine.catalog.Schema;
import dev.vitrine.catalog.SiteModel;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Site;
import dev.vitrine.templating.Library;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.Scope;
import dev.vitrine.templating.TemplateLimits;
import dev.vitrine.testkit.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The demo's product template, read from the checkout, and the model that a render node makes for each product. */
final class DemoPages implements Library {
    static final String TEMPLATE = "product";

    private final Path folder = Project.root().resolve("demo");
    private final Schema schema = Schema.standard();
    private final Plan plan = Plan.compile(TEMPLATE, this, TemplateLimits.DEFAULT);

    record PageFile(String url, Map<String, @Nullable Object> data) {}

    Plan plan() {
        return plan;
    }

    Path templates() {
        return folder.resolve("templates");
    }

    List<Scope> scopes() throws IOException {
        var views = new LinkedHashMap<RecordId, Map<String, byte[]>>();
        for (var kind : schema.kinds().keySet()) {
            var file = folder.resolve("catalog/" + kind + ".jsonl");
            if (Files.notExists(file)) continue;
            for (var line : Files.readAllLines(file)) {
                var record = Json.readObject(line.replaceAll("\\{\"\\$asset\": *\"([^\"]*)\"}", "\"/assets/$1\"")
                        .getBytes(UTF_8));
                views.put(
                        new RecordId(kind, String.valueOf(record.get("id"))),
                        schema.kind(kind).viewsOf(record));
            }
        }
        Records records = (id, view) -> completedFuture(Optional.ofNullable(views.get(id))
                .flatMap(all -> Optional.ofNullable(all.get(view)))
                .map(Json::readObject));
        var page = Json.read(Files.readAllBytes(folder.resolve("pages/product.json")), PageFile.class);
        var url = PageUrl.parse(page.url());
        var model = new PageModel(schema, url, page.data(), plan);
        var site = SiteModel.of("en", Json.read(Files.readAllBytes(folder.resolve("sites/en.json")), Site.class));
        return views.keySet().stream()
                .filter(id -> id.kind().equals(url.kind()))
                .flatMap(id ->
                        model.scope(id.id(), new PageModel.Setting(url, Map.of()).in(site), records).join().stream())
                .toList();
    }

    @Override
    public Optional<String> template(String name) {
        try {
            return Optional.of(Files.readString(templates().resolve(name + ".html")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where stock Thymeleaf links it to. */
    @Override
    public Optional<String> assetUrl(String path) {
        return Optional.of("/assets/" + path);
    }
}
