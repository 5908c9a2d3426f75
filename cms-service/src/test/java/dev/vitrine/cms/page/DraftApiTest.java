package dev.vitrine.cms.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.model.page.PageUrl;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Shop.Backend.class)
class DraftApiTest {
    private final Shop shop;
    private final TestCms cms;
    private final String url = Shop.fresh("/draft");
    private final String path = "/api/pages" + Shop.query(url);

    DraftApiTest(Shop.Backend backend) {
        shop = backend.shop();
        cms = shop.cms;
    }

    @Test
    void dataComesBackAsItWasSentAndCanBeSentAgain() {
        String data = "{\"z\":19.90,\"id\":9007199254740993,\"a\":\"🙂 \\\\ ' \\u0000\",\"none\":null}";
        String tag = tag(shop.draft(url, Shop.TITLE, data).ok());

        Answer read = cms.get(path);

        assertThat(read.text()).contains(data);
        assertThat(tag(read)).isEqualTo(tag);
        assertThat(tag(cms.send("PUT", path, "application/json", read.text()).ok()))
                .isEqualTo(tag);
        assertThat(shop.hash(url)).isEmpty();
    }

    @Test
    void ofOperatorsWhoEditOneDraftOnlyOneWins() throws Exception {
        String base = tag(shop.titled(url, "base"));
        List<Callable<Answer>> edits = IntStream.range(0, 6)
                .<Callable<Answer>>mapToObj(i -> () -> edit("If-Match", base, "edit " + i))
                .toList();

        List<Answer> answers;
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            answers = threads.invokeAll(edits).stream()
                    .map(Future::resultNow)
                    .sorted(Comparator.comparingInt(Answer::status))
                    .toList();
        }

        assertThat(answers).extracting(Answer::status).containsExactly(200, 412, 412, 412, 412, 412);
        assertThat(answers.getLast().problem(412)).contains("administrator saved it");
        assertThat(cms.get(path).text()).isEqualTo(answers.getFirst().text());
    }

    @Test
    void aPageCanBeMadeOnlyIfItIsNew() {
        edit("If-Match", "*", "first").problem(412);
        cms.get(path).problem(404);

        edit("If-None-Match", "*", "first").ok();
        edit("If-None-Match", "*", "second").problem(412);
    }

    @Test
    void spellingsOfAUrlAreOnePageButCaseMakesAnother() {
        shop.titled("//Shop.Example:443" + url + "/促销/", "one").ok();
        shop.titled("//shop.example" + url + "/%E4%BF%83%E9%94%80", "two").ok();
        shop.titled("//shop.example" + url + "/a", "three").ok();
        shop.titled("//shop.example" + url + "/A", "four").ok();

        assertThat(cms.get("/api/pages").json().findValuesAsString("url"))
                .filteredOn(listed -> listed.contains(url + "/"))
                .map(listed -> listed.substring(listed.lastIndexOf('/')))
                .containsExactly("/A", "/a", "/促销");
    }

    @Test
    void theLongestUrlWorks() {
        String longest = (url + "/" + "x".repeat(PageUrl.MAX_BYTES)).substring(0, PageUrl.MAX_BYTES);

        shop.release(longest, "long");

        assertThat(shop.live(longest)).isEqualTo("<h1>long</h1>");
        assertThat(shop.titled(longest + "x", "longer").problem(422)).contains("4096");
    }

    @Test
    void theListComesInParts() {
        for (String name : List.of("/a", "/b", "/c"))
            shop.titled(url + name, "").ok();

        JsonNode first = cms.get("/api/pages?limit=2&after=" + url + "/").json();
        JsonNode second = cms.get(
                        "/api/pages?limit=1&after=" + first.get("next").asString())
                .json();

        assertThat(first.findValuesAsString("url")).containsExactly(url + "/a", url + "/b");
        assertThat(second.findValuesAsString("url")).containsExactly(url + "/c");
        assertThat(cms.get("/api/pages?limit=1001").problem(422)).contains("1000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                       | 422 | one JSON object
            null                                                     | 422 | JSON object
            []                                                       | 422 | one JSON object
            {"template": "title",}                                   | 400 | as JSON
            {"template": "title", "data": {"a": 1, "a": 2}}          | 400 | "a"
            {"data": {}}                                             | 422 | needs "template"
            {"template": "title", "date": {}}                        | 422 | cannot have "date"
            {"template": "title", "data": []}                        | 422 | "data" must be an object
            {"template": "absent"}                                   | 422 | no template absent
            {"template": "title", "data": {"a": [{"$product": {}}]}} | 422 | $product at /a/0
            {"template": "title", "data": {"a": {"$asset": 1}}}      | 422 | $asset at /a
            """)
    void aBadDraftIsRefusedWithItsCause(String body, int status, String cause) {
        assertThat(cms.send("PUT", path, "application/json", body).problem(status))
                .contains(cause);
        cms.get(path).problem(404);
    }

    @Test
    void refusesWhatIsPastALimitOrCannotBeAPage() {
        assertThat(shop.titled(url, "x".repeat(1 << 20)).problem(413)).contains("vitrine.limits.page-data");
        assertThat(shop.draft(url, Shop.TITLE, "{\"a\":".repeat(70) + "1" + "}".repeat(70))
                        .problem(400))
                .contains("64");
        assertThat(cms.get("/api/pages?url=/caf%E9").problem(400)).contains("UTF-8");
        assertThat(shop.titled("sale", "").problem(422)).contains("must begin with /");
        assertThat(shop.titled(url + "/{thing}", "").problem(422)).contains("no kind \"thing\"", "product");
    }

    private Answer edit(String header, String value, String title) {
        return cms.send(cms.request(path)
                .header(header, value)
                .PUT(BodyPublishers.ofString("{\"template\": \"title\", \"data\": {\"title\": \"" + title + "\"}}")));
    }

    private static String tag(Answer answer) {
        return answer.headers().firstValue("ETag").orElseThrow();
    }
}
