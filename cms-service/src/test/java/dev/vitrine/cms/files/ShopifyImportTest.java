package dev.vitrine.cms.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.catalog.Announcements;
import dev.vitrine.model.Json;
import dev.vitrine.testkit.KafkaServer;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class ShopifyImportTest {
    private static final String HEADER = "Handle,Title,Body (HTML),Vendor,Product Category,Type,Tags,Published,"
            + "Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Inventory Policy,Variant Price,"
            + "Variant Compare At Price,Image Src,Image Position,Image Alt Text,Cost per item,Supplier,Status,"
            + "Fabric (product.metafields.shopify.fabric),Mill (product.metafields.custom.mill)";
    private static final String NEWER_HEADER = "URL handle,Title,Description,Vendor,Product category,Type,Tags,"
            + "Published on online store,Option1 name,Option1 value,SKU,Inventory quantity,"
            + "Continue selling when out of stock,Price,Compare-at price,Product image URL,Image position,"
            + "Image alt text,Cost per item,Supplier,Status,Fabric (product.metafields.shopify.fabric),Notes";
    private static final String ROWS = """
            sock,Sock 🧦,"<p>Warm
            wool</p><script>go()</script><iframe></iframe>",Café Knit,Clothing > Socks,Hosiery,"a, b",TRUE,Size,S,'007,0,deny,12.50,,/2.jpg,2,,3.33,Secret,active,wool,Secret
            mug,Mug,,,Uncategorized,Cups,,TRUE,Title,Default Title,,0,continue,8.00,0.00,,,,3.33,Secret,draft,,
            sock,,,,,,,,,M,'007,4,deny,9.90,14.00,,,,3.33,,,,
            sock,,,,,,,,,,,,,,,/1.jpg,1,A pair,,,,,
            """;
    private static final String CLEAN = HEADER + "\n" + ROWS;
    private static final String PRODUCTS = """
            {"products": 2, "variants": 3, "problems": [], "records": [
              {"id": "sock", "slug": "sock", "title": "Sock 🧦", "summary": "Warm wool", "intro": "<p>Warm\\nwool</p>",
               "images": [{"url": "/1.jpg", "alt": "A pair"}, {"url": "/2.jpg", "alt": "Sock 🧦"}],
               "attributes": [{"name": "Size", "value": "S, M"}, {"name": "Fabric", "value": "wool"}],
               "published": true, "brand": "Café Knit", "brandId": "cafe-knit", "categoryId": "clothing-socks",
               "type": "Hosiery", "tags": ["a", "b"],
               "variants": [{"sku": "007", "label": "S", "price": 12.50, "available": false},
                            {"sku": "007", "label": "M", "price": 9.90, "compareAtPrice": 14.00, "available": true}],
               "price": 9.90, "compareAtPrice": 14.00, "stock": 4},
              {"id": "mug", "slug": "mug", "title": "Mug", "images": [], "attributes": [], "published": false,
               "categoryId": "cups", "type": "Cups", "tags": [],
               "variants": [{"sku": null, "label": null, "price": 8.00, "available": true}], "price": 8.00}]}""";

    private final TestCms cms = TestCms.shared();

    static Stream<String> savedInOtherWays() {
        return Stream.of(
                CLEAN,
                NEWER_HEADER + "\n" + ROWS,
                "\uFEFF\"" + CLEAN.replaceFirst(",", "\","),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.strip(),
                separatedBy(";").replaceAll("(\\d)\\.(\\d\\d)", "$1,$2"),
                "sep=;\n" + separatedBy(";"),
                separatedBy("\t"),
                separatedBy(" , "),
                "Our products; May\n\n" + CLEAN.replace("\nmug", "\n\n,,,\nmug"),
                HEADER.toUpperCase(Locale.ROOT) + "\n" + ROWS,
                HEADER.replace(' ', '_') + "\n" + ROWS,
                CLEAN.replace("\nmug", "\n" + HEADER + "\nmug"),
                CLEAN.replaceAll(",+\n", "\n"));
    }

    private static String separatedBy(String separator) {
        return CLEAN.replaceAll(",(?! b)", separator);
    }

    @ParameterizedTest
    @MethodSource("savedInOtherWays")
    void aFileGivesTheSameProductsHoweverItWasSaved(String file) {
        assertThat(post("?dryRun=true", file).ok().text()).isEqualTo(compact(PRODUCTS));
        cms.get("/api/catalog/product/sock").problem(404);
    }

    static Stream<Arguments> faults() {
        String header = "Handle,Title,Variant Price,Published,Image Src\n";
        return Stream.of(
                arguments("", 1, null, "empty"),
                arguments("sku,name\n1,Mug", 1, null, "Handle"),
                arguments("Handle,Title,Price,Variant Price\n", 1, "Variant Price", "repeats column 3"),
                arguments(header + "a,A,\"1,299\",,", 2, "Variant Price", "1299 or 1.299"),
                arguments(header + "a,\"A\nB\",1,,\n\nb,B,free,,", 4, "Variant Price", "not a number"),
                arguments(header + "a,A,1,maybe,", 2, "Published", "true or false"),
                arguments(header + "a,A,1,,javascript:go('a.png')", 2, "Image Src", "not a picture"),
                arguments(header + "a,A,1,,\n,B,1,,", 3, "Handle", "empty"),
                arguments(header + "a".repeat(256) + ",A,1,,", 2, "Handle", "255"),
                arguments(header + "a,,1,,", 2, "Title", "has a title"),
                arguments(header + "a,A,1,,\na,B,1,,", 3, "Title", "cannot share"),
                arguments(header + "a,A, B,1,true,/a.jpg", 2, null, "needs quotes"),
                arguments(header + "a,A,1,,\nb,\"B,1,,\n", 3, null, "before it is closed"),
                arguments(header + "a,\"15\" screen\",1,,", 2, null, "written twice"),
                arguments(header + "a,A,19.90,false,\nb,B,1", 3, null, "cut off"),
                arguments(header + "a," + "A".repeat(1 << 20) + ",1,,", 2, null, "at most 1,048,576"),
                arguments(header + "a,\"" + "A".repeat(5 << 20), 2, null, "too long"),
                arguments(header + "a,A,1,,\n".repeat(60_000), 2, "Handle", "too many variants"));
    }

    @ParameterizedTest(name = "{3}")
    @MethodSource("faults")
    void aFaultIsNamedByRowAndColumn(String file, int row, String column, String cause) {
        Answer answer = post("", file);

        assertThat(answer.problem(422)).contains("a problem", cause);
        JsonNode problem = answer.json().at("/problems/0");
        assertThat(problem.get("row").asInt()).isEqualTo(row);
        assertThat(problem.get("column").stringValue(null)).isEqualTo(column);
        cms.get("/api/catalog/product/a").problem(404);
    }

    @Test
    void theFirstProblemsAreListedAndAllAreCounted() {
        Answer answer = post("", "Handle,Title,Price\n" + rows(500, "p%d,P,x"));

        assertThat(answer.problem(422)).contains("500 problems");
        assertThat(answer.json()
                        .get("problems")
                        .valueStream()
                        .map(problem -> problem.get("row").asInt()))
                .containsExactlyElementsOf(IntStream.rangeClosed(2, 101).boxed().toList());
    }

    @Test
    void aDryRunShowsTheFilesFirstThousandProducts() {
        JsonNode report = post("?dryRun=true", "Handle,Title\n" + rows(1200, "p%d,P"))
                .ok()
                .json();

        assertThat(report.get("variants").asInt()).isEqualTo(1200);
        assertThat(report.get("records")
                        .valueStream()
                        .map(record -> record.get("id").asString()))
                .containsExactlyElementsOf(rows(1000, "p%d").lines().toList());
    }

    @Test
    void anotherEncodingIsNamedAndCanBeRead() {
        String file = "Handle,Title\nmug,Mug\ntea,Thé €\n";
        byte[] western = file.getBytes(Charset.forName("windows-1252"));

        assertThat(post("", western).problem(422)).contains("Row 3", "Title", "not UTF-8", "?charset=");
        assertThat(post("", file.getBytes(UTF_16)).problem(422)).contains("not UTF-8");
        assertThat(post("?dryRun=true&charset=windows-1252", western).ok().text())
                .contains("Thé €");
        assertThat(post("?dryRun=true&charset=UTF-16", file.getBytes(UTF_16))
                        .ok()
                        .text())
                .contains("Thé €");
        assertThat(post("?charset=nonsense", file).problem(422)).contains("no charset");
    }

    @Test
    void aHandleIsTheSameHoweverItsAccentsAreSaved() {
        String file = "Handle,Title,Price\nth\u00e9,Tea,1\nthe\u0301,,2\n";

        assertThat(post("?dryRun=true", file).ok().text()).startsWith("{\"products\":1,\"variants\":2,");
    }

    @Test
    void aMistypedDryRunIsNotAnImport() {
        assertThat(post("?dryrun=true", CLEAN).problem(422)).contains("dryRun=true");
        assertThat(post("?dryRun", CLEAN).problem(422)).contains("dryRun=true");
    }

    @Test
    void aFileThatCurlCallsAFormIsStillAFile() {
        Answer answer =
                cms.send("POST", "/api/catalog/imports?dryRun=true", "application/x-www-form-urlencoded", CLEAN);

        assertThat(answer.ok().text()).isEqualTo(compact(PRODUCTS));
    }

    @Test
    void importingAgainKeepsWhatPeopleAddedAndAnnouncesOnlyChanges() {
        var announced = new Announcements(cms, KafkaServer.shared(), "again-");
        String file = """
                Handle,Title,Body (HTML),Vendor,Type,Variant Price,Variant Compare At Price
                again-cap,Cap,<b><p>Wool</b> 🧢,Again Hats,Again Caps,19.90,25.00
                """;
        assertThat(post("", file).ok().text()).isEqualTo("{\"products\":1,\"variants\":1,\"problems\":[]}");
        assertThat(announced.take())
                .containsExactlyInAnyOrder(
                        "refresh product:cap all", "refresh brand:hats all", "refresh category:caps all");
        assertThat(cms.get("/api/catalog/brand/again-hats").text())
                .isEqualTo("{\"id\":\"again-hats\",\"name\":\"Again Hats\"}");
        patch("category/again-caps", "{\"name\":\"Caps\",\"banner\":\"/b.png\"}");
        patch("product/again-cap", "{\"onSale\":false,\"published\":false}");
        announced.take();

        post("", file).ok();
        assertThat(announced.take()).isEmpty();

        post("", file.replace("25.00", "")).ok();
        assertThat(announced.take()).containsExactlyInAnyOrder("refresh product:cap price", "refresh product:cap base");
        assertThat(cms.get("/api/catalog/product/again-cap").text())
                .contains("\"onSale\":false", "\"published\":false", "\"price\":19.90")
                .doesNotContain("compareAtPrice");
        assertThat(cms.get("/api/catalog/category/again-caps").text()).contains("\"Caps\"", "/b.png");
    }

    private static String rows(int count, String format) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(joining("\n"));
    }

    private static String compact(String json) {
        return Json.MAPPER.writeValueAsString(Json.MAPPER.readValue(json, Json.OBJECT));
    }

    private void patch(String record, String patch) {
        cms.send("PATCH", "/api/catalog/" + record, "application/merge-patch+json", patch)
                .ok();
    }

    private Answer post(String query, String file) {
        return cms.send("POST", "/api/catalog/imports" + query, "application/octet-stream", file);
    }

    private Answer post(String query, byte[] file) {
        return cms.send("POST", "/api/catalog/imports" + query, "application/octet-stream", file);
    }
}
