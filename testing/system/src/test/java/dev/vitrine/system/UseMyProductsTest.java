package dev.vitrine.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.options.FilePayload;
import dev.vitrine.cli.Api;
import dev.vitrine.cli.push.Push;
import dev.vitrine.testkit.Project;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class UseMyProductsTest {
    private static final String EXPORT = """
            Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Variant Price,Variant Compare At Price,Cost per item
            trail-sock,Trail sock,<p>Warm</p><script>alert(1)</script>,Fell,Socks,TRUE,Size,S,12.50,15.00,3.33
            trail-sock,,,,,,,M,12.50,15.00,3.33
            morning-mug,Enamel mug,,Fell,Kitchen,TRUE,Title,Default Title,9.00,,3.33
            secret-sock,Secret sock,,Fell,Socks,FALSE,Title,Default Title,5.00,,3.33
            """;

    @Test
    void aShopifyExportTakesThePlaceOfTheDemosProductsAndNoOthers() throws Exception {
        try (Api cms = Jar.cms(Jar.demo());
                var publisher = Operator.as("publisher")) {
            cms.send("PUT", "/api/catalog/product", "application/x-ndjson", BodyPublishers.ofString("""
                    {"id":"feed-hat","title":"Hat","images":["/hat.png"],"attributes":{"Fabric":"Felt"},"specs":{"Brim":"7 cm"}}"""));
            var page = publisher.page;
            publisher.link("Catalogue").click();
            publisher.link("Use my products").click();
            page.locator("[name=currency]").selectOption("EUR");
            page.locator("[name=file]")
                    .setInputFiles(new FilePayload("products_export.csv", "text/csv", EXPORT.getBytes(UTF_8)));
            page.getByText("12.50 EUR").waitFor();
            publisher.button("Replace the demo's with 3 products").click();
            publisher.link("Open my shop").waitFor();
            await().untilAsserted(() ->
                    assertThat(visit("/")).contains("Trail sock", "Enamel mug", "€12.50", "href=\"/socks\""));

            publisher.link("Open my shop").click();
            page.locator("header a[href='/socks']").click();
            publisher.link("Trail sock").click();
            page.getByText("Comes in").waitFor();

            await().untilAsserted(() -> assertThat(visit("/"))
                    .doesNotContain("Secret sock", "Mushroom lamp", "href=\"/tableware", "href=\"/lighting"));
            await().untilAsserted(() ->
                    assertThat(visit("/kitchen")).contains("Enamel mug").doesNotContain("Trail sock"));
            await().until(() ->
                    Jar.visit(Jar.demo(), "/item/mushroom-lamp.html").statusCode() == 404);
            assertThat(cms.get("/api/catalog/product/morning-mug").has("specs")).isFalse();
            assertThat(visit("/item/feed-hat.html")).contains("src=\"/hat.png\"", "Fabric", "Felt", "Brim", "7 cm");
        }
    }

    @AfterEach
    void restoreTheDemo() {
        try (Api cms = Jar.cms(Jar.demo())) {
            new Push(cms, _ -> {}).run(Project.root().resolve("demo"));
            for (String id : List.of("trail-sock", "secret-sock", "feed-hat")) {
                cms.send("DELETE", "/api/catalog/product/" + id, "application/json", BodyPublishers.noBody());
            }
        }
        await().untilAsserted(() -> {
            for (String path : List.of("/", "/sale", "/tableware", "/kitchen", "/lighting", "/living", "/decor")) {
                assertThat(visit(path)).contains("class=\"card\"").doesNotContain("/socks", "Enamel mug");
            }
            assertThat(visit("/item/morning-mug.html")).contains("Kiln Row", "Tableware");
            assertThat(visit("/item/ring-vase.html")).contains("Ring vase");
        });
    }

    private static String visit(String path) throws IOException, InterruptedException {
        return Jar.visit(Jar.demo(), path).body();
    }
}
