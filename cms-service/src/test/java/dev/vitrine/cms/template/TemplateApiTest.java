package dev.vitrine.cms.template;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Shop.Backend.class)
class TemplateApiTest {
    private final Shop shop;
    private final TestCms cms;
    private final String name = Shop.fresh("sections/hero");
    private final String path = "/api/templates/" + name;

    TemplateApiTest(Shop.Backend backend) {
        shop = backend.shop();
        cms = shop.cms;
    }

    @Test
    void keepsEveryRevisionThatDiffers() {
        shop.template(name, "<p>一 🙂</p>").ok();
        shop.template(name, "<p>two</p>").ok();
        JsonNode again = shop.template(name, "<p>two</p>").ok().json();

        assertThat(again.get("revision").asInt()).isEqualTo(2);
        assertThat(again.get("savedBy").asString()).isEqualTo("administrator");
        assertThat(cms.get(path).text()).isEqualTo("<p>two</p>");
        assertThat(cms.get(path).headers().firstValue("Content-Type")).hasValue("text/plain;charset=UTF-8");
        assertThat(cms.get(path + "?revision=1").text()).isEqualTo("<p>一 🙂</p>");
        assertThat(cms.get(path + "?revision=3").problem(404)).contains("no revision 3");
        assertThat(cms.get("/api/template-revisions/" + name).json().findValuesAsString("revision"))
                .containsExactly("2", "1");
        assertThat(cms.get("/api/templates").json().findValuesAsString("name")).contains(name);
    }

    @Test
    void namesAreCaseSensitiveAndMayBeInAnyScript() {
        shop.template(name + "a", "lower").ok();
        shop.template(name + "A", "upper").ok();

        assertThat(cms.get(path + "a").text()).isEqualTo("lower");
        assertThat(shop.template(name + "%E4%BF%83%E9%94%80", "")
                        .ok()
                        .json()
                        .get("name")
                        .asString())
                .isEqualTo(name + "促销");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a%20b", "folder/", "a::b"})
    void refusesANameThatNoTemplateCouldReferTo(String bad) {
        assertThat(shop.template(bad, "<p></p>").problem(422)).contains("sections/hero");
    }

    @Test
    void aMissingFragmentIsRefusedAndNothingChanges() {
        shop.template(name, "<p>good</p>").ok();

        Answer answer = shop.template(name, "<p th:replace=\"~{absent :: top}\"></p>");

        assertThat(answer.problem(422)).contains("absent");
        assertThat(answer.json().get("line").asInt()).isEqualTo(1);
        assertThat(answer.json().get("column").asInt()).isPositive();
        assertThat(cms.get(path).text()).isEqualTo("<p>good</p>");
    }

    @Test
    void aFileIsReadAsItWasSaved() {
        cms.send("PUT", path, "text/html", "\uFEFF<p>é</p>").ok();
        cms.send("PUT", path, "text/html; charset=ISO-8859-1", "<p>é</p>".getBytes(ISO_8859_1))
                .ok();
        cms.send("PUT", path, "text/html; charset=UTF-16", "<p>é</p>".getBytes(UTF_16))
                .ok();
        Answer last = cms.send("PUT", path, "application/x-www-form-urlencoded", "<p>é</p>");

        assertThat(last.ok().json().get("revision").asInt()).isEqualTo(1);
        assertThat(cms.get(path).text()).isEqualTo("<p>é</p>");
    }

    @Test
    void bytesThatAreNotInTheCharsetAreRefusedWithTheirPlace() {
        assertThat(cms.send("PUT", path, "text/html", "<p>\ncafé</p>".getBytes(ISO_8859_1))
                        .problem(422))
                .startsWith("Line 2, column 4 is not UTF-8");
        assertThat(cms.send("PUT", path, "text/html; charset=nonsense", "x").problem(415))
                .contains("nonsense");
        cms.get(path).problem(404);
    }

    @Test
    void aSourcePastTheLimitIsRefusedAlsoWhenItsLengthIsNotDeclared() {
        byte[] source = "x".repeat((1 << 20) + 1).getBytes(UTF_8);
        var chunked = cms.request(path).PUT(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(source)));

        assertThat(cms.send("PUT", path, "text/html", source).problem(413)).contains("vitrine.limits.template");
        assertThat(cms.send(chunked).problem(413)).contains("1048576 bytes");
    }

    @Test
    void rendersAnUnsavedSourceWithSavedFragments() {
        shop.template(name, "<b th:fragment=\"price(amount)\" th:text=\"${amount}\"></b>")
                .ok();

        Answer answer = cms.send("POST", "/api/render", "application/json", """
                {"source": "<i>[[${who}]]</i><p th:replace='~{%s :: price(${cost})}'></p>",
                 "model": {"who": "<促销>", "cost": 19.90}}""".formatted(name));

        assertThat(answer.ok().text()).isEqualTo("<i>&lt;促销&gt;</i><b>19.90</b>");
        assertThat(answer.headers().firstValue("Content-Type")).hasValue("text/plain;charset=UTF-8");
    }

    @Test
    void aRenderThatFailsIsRefused() {
        Answer answer = cms.send(
                "POST", "/api/render", "application/json", "{\"source\": \"[[${1 / n}]]\", \"model\": {\"n\": 0}}");

        assertThat(answer.problem(422)).contains("line 1");
        assertThat(cms.send("POST", "/api/render", "application/json", "{}").problem(422))
                .contains("source");
    }
}
