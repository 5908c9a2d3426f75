package dev.vitrine.cms.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.catalog.Announcements;
import dev.vitrine.model.Json;
import dev.vitrine.testkit.KafkaServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OtherFormatsTest {
    private static final String WOO = """
            ID,Type,SKU,Name,Published,Description,In stock?,Stock,Sale price,Date sale price ends,Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s),Meta: cost
            801,variation,'007,Tee - S,1,,1,2,15,,20,,/s.jpg,id:798,Size,S,Secret
            798,variable,tee,Tee,1,Soft\\nCotton,1,,,,,"Wear, Wear > Tops","https://x.example/w_1,h_2/a.jpg, /b.jpg",,Size,"S, M",Secret
            802,variation,,Tee - M,1,,0,,9,2001-01-31 23:59:59,20,,,tee,Size,M,Secret
            900,"simple, virtual",,'=Song,'-1,,1,,,,.5,,,,,,Secret
            """;

    private final TestCms cms = TestCms.shared();

    @Test
    void wooCommerceVariationsJoinTheirParentWhereverTheyStand() {
        assertThat(post("?dryRun=true", WOO).ok().json()).isEqualTo(Json.MAPPER.readTree("""
                {"products": 2, "variants": 3, "problems": [], "records": [
                  {"id": "tee", "slug": "tee", "title": "Tee", "summary": "Soft Cotton", "intro": "Soft\\nCotton", "published": true,
                   "images": [{"url": "https://x.example/w_1,h_2/a.jpg", "alt": "Tee"}, {"url": "/b.jpg", "alt": "Tee"}, {"url": "/s.jpg", "alt": "Tee"}],
                   "attributes": [{"name": "Size", "value": "S, M"}], "categoryId": "wear-tops", "price": 15, "compareAtPrice": 20, "stock": 2,
                   "variants": [{"sku": "007", "label": "S", "price": 15, "compareAtPrice": 20, "available": true, "image": "/s.jpg"},
                                {"sku": null, "label": "M", "price": 20, "available": false}]},
                  {"id": "900", "slug": "900", "title": "=Song", "published": false, "images": [], "attributes": [], "price": 0.5,
                   "variants": [{"sku": null, "label": null, "price": 0.5, "available": true}]}]}"""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"id:5", "gone", ""})
    void anOrphanIsReportedByRow(String parent) {
        Answer answer = post("", WOO + "803,variation,x,X,1,,1,,,,20,,," + parent + ",,,\n");

        assertThat(answer.problem(422)).contains("a problem", "Row 6", "Parent");
    }

    @Test
    void skippingDropsEachBadProductWholeAndNeverABrokenFile() {
        String file = "Handle,Title,Price\nskip-a,A,1\nskip-b,B,2\nskip-b,,free\n";

        assertThat(post("?skipBadRows=true", file + "skip-c,\"C").problem(422)).contains("before it is closed");
        cms.get("/api/catalog/product/skip-a").problem(404);
        assertThat(post("?skipBadRows=true", file).ok().text())
                .contains("\"products\":1", "\"row\":4", "\"skipped\":1");
        cms.get("/api/catalog/product/skip-a").ok();
        cms.get("/api/catalog/product/skip-b").problem(404);
    }

    @Test
    void aMappingIsSuggestedAndOnceSavedReadsEveryFileWithItsColumns() {
        String file =
                "Stock list\n\nArtikel;Name;Size;Price;Cost;Supplier\nmap-1;Cap;S;1990;3;Secret\n;;M;2190;3;Secret\n";
        JsonNode suggested = post("", file).expect(422).json().get("mapping");
        assertThat(suggested.get("columns").toString()).isEqualTo("""
                {"Artikel":"ignore","Name":"title","Size":"option","Price":"price","Cost":"ignore","Supplier":"ignore"}""");

        String mapping = suggested.toString().replaceFirst("ignore", "id").replace("false", "true");
        cms.send("PUT", "/api/catalog/mappings/stock-list", "application/json", mapping)
                .ok();
        assertThat(post("?currency=eur", file.replace("Artikel", "ARTIKEL"))
                        .ok()
                        .json()
                        .get("variants")
                        .asInt())
                .isEqualTo(2);

        assertThat(cms.get("/api/catalog/product/map-1").ok().text())
                .contains("\"price\":19.90", "\"EUR\"", "S, M")
                .doesNotContain("Secret");
        assertThat(cms.send("PUT", "/api/catalog/mappings/x", "application/json", "{\"columns\":{\"A\":\"cost\"}}")
                        .status())
                .isBetween(400, 422);
    }

    @Test
    void aWorkbookGivesWhatItsCellsShow() throws IOException {
        byte[] workbook = workbook("""
                <row r="1"><c r="A1" t="s"><v>0</v></c></row>
                <row r="3"><c r="A3" t="s"><v>1</v></c><c r="B3" t="s"><v>2</v></c><c r="D3" t="s"><v>3</v></c></row>
                <row r="4"><c r="A4"><v>4006381333931</v></c><c r="B4" t="s"><v>0</v></c><c r="D4"><f>A1*2</f><v>19.899999999999999</v></c></row>""");

        assertThat(post("?dryRun=true", workbook).ok().text())
                .contains("\"id\":\"4006381333931\"", "\"title\":\"Pens\"", "\"price\":19.9,");
        assertThat(post("", Arrays.copyOf(workbook, 200)).problem(422)).contains("damaged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s\n%s\n",
                "\uFEFF%s\r\n\r\n%s",
                "[%s,%s]",
                "[\n%s,\n%s\n]",
                "{\"products\": [%s, %s], \"total\": 2}"
            })
    void jsonKeepsEveryFieldButCosts(String layout) {
        String file = layout.formatted("""
                {"id":7,"price":19.90,"images":["/a.jpg"],"unit_cost":3,"x":{"Supplier":"S","costume":1}}""", """
                {"id":"g","priceInfo":{"cost":"3","price":"16","currencyCode":"USD"},"availability":"OUT_OF_STOCK"}""");

        assertThat(post("?dryRun=true", file).ok().json().get("records").toString())
                .isEqualTo("""
                [{"id":"7","price":19.90,"images":[{"url":"/a.jpg"}],"x":{"costume":1}},\
                {"id":"g","priceInfo":{"price":"16","currencyCode":"USD"},"availability":"OUT_OF_STOCK","price":16,"currency":"USD","stock":0}]""");
    }

    @Test
    void eachBadLineOfJsonIsNamed() {
        Answer answer = post(
                "", "{\"id\":\"j\"}\n{\"id\":\n{\"title\":\"T\"}\n{\"id\":\"j\"}\n{\"id\":\"k\",\"price\":\"free\"}");

        assertThat(answer.expect(422)
                        .json()
                        .get("problems")
                        .valueStream()
                        .map(problem -> problem.get("row").asInt()))
                .containsExactly(2, 3, 4, 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "jsonl"})
    void importingAnExportChangesNothingAndNoCellIsAFormula(String format) {
        String prefix = "trip-" + format + "-";
        var announced = new Announcements(cms, KafkaServer.shared(), prefix);
        List<String> texts =
                List.of("=1+1", "'007", "@a", "-", "", " padded ", "a\r\nb", "\t=x", "a;=b", "\"", "🧦\uFFFF");
        List<String> numbers = List.of("19.90", "1.299", "-1", "1e2", "\"5\"", "null", "0.000000010");
        var random = new Random(7);
        Supplier<String> text = () -> Json.MAPPER.writeValueAsString(texts.get(random.nextInt(texts.size())));
        String records = IntStream.range(0, 120)
                .mapToObj(n -> "{\"id\":\"%s%d\",\"title\":%s,\"slug\":%s,\"price\":%s,\"x\":{\"a\":null,\"b\":[%s]}}"
                        .formatted(prefix, n, text.get(), text.get(), numbers.get(n % numbers.size()), text.get()))
                .collect(Collectors.joining("\n"));
        cms.send("PUT", "/api/catalog/product", "application/x-ndjson", records).ok();
        announced.take();

        String export = cms.get("/api/catalog/exports?format=" + format).ok().text();
        String own = Stream.of(export.split(format.equals("csv") ? "\r\n" : "\n"))
                .filter(line -> line.contains(prefix) || line.contains("vitrine:more"))
                .collect(Collectors.joining("\r\n"));

        assertThat(post("", own).ok().json().get("products").asInt()).isEqualTo(120);
        assertThat(announced.take()).isEmpty();
        if (format.equals("csv"))
            assertThat(own).doesNotContainPattern("(^|[,\n])\"?[-=+@\t]").contains("\"'=1+1\"");
    }

    private static byte[] workbook(String rows) throws IOException {
        String office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        Map<String, String> parts = Map.of(
                "[Content_Types].xml",
                """
                        <Types><Override PartName="/xl/workbook.xml" ContentType="%1$ssheet.main+xml"/>
                        <Override PartName="/xl/sharedStrings.xml" ContentType="%1$ssharedStrings+xml"/></Types>""".formatted(type),
                "xl/workbook.xml",
                "<workbook xmlns:r=\"%s\"><sheets><sheet name=\"A\" sheetId=\"1\" r:id=\"r1\"/></sheets></workbook>"
                        .formatted(office),
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id=\"r1\" Target=\"worksheets/sheet1.xml\"/></Relationships>",
                "xl/sharedStrings.xml",
                "<sst><si><t>Pens</t></si><si><t>SKU</t></si><si><t>Name</t></si><si><t>Price</t></si></sst>",
                "xl/worksheets/sheet1.xml",
                "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private Answer post(String query, String file) {
        return post(query, file.getBytes(UTF_8));
    }

    private Answer post(String query, byte[] file) {
        return cms.send("POST", "/api/catalog/imports" + query, "application/octet-stream", file);
    }
}
