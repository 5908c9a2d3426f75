package dev.vitrine.cli.push;

import dev.vitrine.cli.Api;
import dev.vitrine.cli.Refused;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import tools.jackson.databind.JsonNode;

/**
 * Loads a shop's folder into the CMS. What shoppers cannot see goes first (assets, templates, drafts), so that a
 * refusal among those leaves the shop as it was. A push that was cut short can simply be run again.
 */
public final class Push {
    private interface Call {
        JsonNode make() throws IOException;
    }

    private final Api cms;
    private final Consumer<String> progress;

    /** @param progress takes a line for each step that is done */
    public Push(Api cms, Consumer<String> progress) {
        this.cms = cms;
        this.progress = progress;
    }

    public void run(Path folder) {
        var shop = ShopFolder.read(folder);
        var assetUrls = new HashMap<String, String>();
        shop.assets().forEach(asset -> assetUrls.put(asset.name(), upload(asset)));
        report(shop.assets().size(), "asset");
        shop.templates().forEach(this::saveTemplate);
        report(shop.templates().size(), "template");
        shop.forms().forEach(form -> about(form, () -> put("forms", form.name(), "application/json", form.path())));
        report(shop.forms().size(), "form");
        shop.pages().forEach(page -> send(page, "PUT", "/api/pages", page.draft()));
        shop.catalog().forEach(records -> report(store(records, assetUrls), records.kind() + " record"));
        shop.sites()
                .forEach(site -> about(
                        site.file(),
                        () -> cms.sendJson("PUT", path("sites", site.file().name()), site.site())));
        report(shop.sites().size(), "site");
        for (var page : shop.pages()) {
            send(page, "POST", "/api/pages/publish", Map.of("channel", "release"));
            progress.accept("Released " + page.url());
        }
    }

    private String upload(ShopFile asset) {
        var type = MediaTypeFactory.getMediaType(asset.name()).orElse(MediaType.APPLICATION_OCTET_STREAM);
        return about(asset, () -> put("assets", asset.name(), type.toString(), asset.path()))
                .path("url")
                .asString();
    }

    private void saveTemplate(ShopFile template) {
        var source = BodyPublishers.ofString(template.text());
        about(template, () -> cms.send("PUT", path("templates", template.name()), "text/html; charset=utf-8", source));
    }

    private int store(CatalogFile records, Map<String, String> assetUrls) {
        Call call = () -> {
            var resolved = Files.createTempFile("vitrine-", ".jsonl");
            try {
                try (var out = Files.newBufferedWriter(resolved)) {
                    records.copyTo(out, assetUrls);
                }
                return put("catalog", records.kind(), "application/x-ndjson", resolved);
            } finally {
                Files.delete(resolved);
            }
        };
        return about(records.file(), call).path("accepted").asInt();
    }

    private void send(PageFile page, String method, String path, Object body) {
        try {
            cms.sendJson(method, path + "?url=" + Api.escape(page.url().toString()), body);
        } catch (Refused e) {
            // A line in this answer would be a template's, not one of this file.
            throw page.file().problem(e.getMessage());
        }
    }

    private JsonNode put(String collection, String name, String mediaType, Path file) throws IOException {
        return cms.send("PUT", path(collection, name), mediaType, BodyPublishers.ofFile(file));
    }

    private void report(int count, String thing) {
        if (count > 0) progress.accept("Saved " + count + " " + thing + (count == 1 ? "" : "s"));
    }

    private static String path(String collection, String name) {
        return "/api/" + collection + "/" + Api.escape(name).replace("%2F", "/");
    }

    /** Makes a call that sends this file, and blames the file if it fails. */
    private static JsonNode about(ShopFile file, Call call) {
        try {
            return call.make();
        } catch (Refused e) {
            throw file.problem(e);
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }
}
