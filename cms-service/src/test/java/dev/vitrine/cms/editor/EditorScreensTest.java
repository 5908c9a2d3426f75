package dev.vitrine.cms.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.backoffice.Role;
import dev.vitrine.cms.Shop;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.TestConsole;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Control is down throughout. */
class EditorScreensTest {
    private static final Map<Shop.Backend, TestConsole> PEOPLE = new EnumMap<>(Shop.Backend.class);
    private static final Shop.Backend ANY = Shop.Backend.H2_AND_EMBEDDED;

    private static TestConsole person(Shop.Backend backend) {
        return PEOPLE.computeIfAbsent(
                backend, _ -> TestConsole.as(backend.shop().cms, Role.PUBLISHER, Role.TEMPLATE_AUTHOR));
    }

    @ParameterizedTest
    @EnumSource
    void pagesAreFoundByTheirWordsAndStateAlsoAfterAMove(Shop.Backend backend) {
        Shop shop = backend.shop();
        TestConsole person = person(backend);
        String word = Shop.fresh("finding");
        shop.release("/" + word + "/live", "50% <b>Off</b>");
        shop.release("/" + word + "/ahead", "500 促销");
        shop.titled("/" + word + "/ahead", "5000 促销").ok();
        String list = "/console/pages?q=" + word;

        assertThat(person.get(list + "+50%25+OFF").ok().text())
                .contains("50% &lt;b&gt;Off", "pins and gray shares are not shown")
                .doesNotContain("促销");
        assertThat(person.get(list + "&state=ahead").ok().text())
                .contains("5000 促销")
                .doesNotContain("50% ");
        for (String state : List.of("predeploy", "gray", "pinned", "scheduled", "offline"))
            assertThat(person.get(list + "&state=" + state).ok().text()).contains("No page matches");

        person.post("/console/pages/move", "url", "/" + word + "/live", "to", word + "/elsewhere")
                .ok();
        assertThat(person.get(list + "+elsewhere").ok().text()).contains("50% &lt;b&gt;Off");
        assertThat(person.get("/console/templates/edit?name=" + Shop.TITLE).ok().text())
                .contains("/" + word + "/ahead");
    }

    @Test
    void aPageWithoutAUrlGetsAFreeOneAndACopyKeepsTheData() {
        Shop shop = ANY.shop();
        String name = Shop.fresh("sale");
        shop.draft("/" + name + "-now", Shop.TITLE, "{\"title\": \"Old\", \"more\": 1}")
                .ok();
        person(ANY).get("/console/pages/new").ok();

        Answer copy = person(ANY).post("/console/pages/new", "title", name + ", Now!", "original", "/" + name + "-now");

        assertThat(copy.headers().firstValue("HX-Redirect")).hasValue("/console/pages/edit?url=%2F" + name + "-now-2");
        assertThat(shop.cms.get("/api/pages?url=/" + name + "-now-2").text()).contains("Now!\",\"more\":1}");
        Answer taken =
                person(ANY).post("/console/pages/new", "title", "x", "to", name + "-now", "template", Shop.TITLE);
        assertThat(taken.expect(422).json().get("field").asString()).isEqualTo("to");
    }

    @Test
    void anOldVersionOpensAndRestoresAsItWasAfterItsFormChanged() {
        Shop shop = ANY.shop();
        String name = Shop.fresh("changing");
        String url = "/" + name;
        shop.asset(name + ".svg", "image/svg+xml", "<svg/>").ok();
        shop.template(name, "<h1 th:text=\"${page.title}\"></h1>").ok();
        String old = shop.draft(
                        url,
                        name,
                        "{\"title\": \"Old\", \"price\": 19.90, \"logo\": {\"$asset\": \"" + name + ".svg\"}}")
                .json()
                .get("tag")
                .asString();
        String version = shop.publish(url, "release").json().get("version").asString();
        shop.template(name, "<h2 th:text=\"${page.heading}\"></h2>").ok();
        shop.cms.send("PUT", "/api/forms/" + name, "application/json", """
                {"type": "object", "required": ["heading"], "properties": {"heading": {"type": "string"}, "title": {"type": "number"}}}""").ok();
        String tag = shop.draft(url, name, "{\"heading\": \"New\"}")
                .json()
                .get("tag")
                .asString();
        TestConsole person = person(ANY);

        assertThat(person.get("/console/pages/preview?url=" + url + "&version=" + version)
                        .json()
                        .get("html")
                        .asString())
                .isEqualTo("<h1>Old</h1>");
        assertThat(person.get("/console/pages/history?url=" + url + "&version=draft")
                        .ok()
                        .text())
                .contains("New</ins>", "Old</del>", "<ins>&lt;h2");
        person.post("/console/pages/restore", "url", url, "version", version, "tag", old)
                .problem(409);
        person.post("/console/pages/restore", "url", url, "version", version, "tag", tag)
                .ok();

        assertThat(shop.cms.get("/api/pages?url=" + url).json().get("tag").asString())
                .isEqualTo(old);
        assertThat(person.get("/console/pages/publish?channel=release&url=" + url)
                        .ok()
                        .text())
                .contains("Fill this in.");
        person.post("/console/pages/publish", "url", url, "channel", "release", "from", "draft", "checked", old)
                .problem(422);
    }

    @Test
    void onlyTheDraftThatWasShownGoesOutAndAGrayWithoutControlSaysSo() {
        Shop shop = ANY.shop();
        String url = Shop.fresh("/shown");
        shop.release(url, "Live");
        String shown = shop.titled(url, "Shown").json().get("tag").asString();
        String tag = shop.titled(url, "Changed").json().get("tag").asString();

        person(ANY)
                .post("/console/pages/publish", "url", url, "channel", "release", "from", "draft", "checked", shown)
                .problem(409);
        Answer gray = person(ANY)
                .post(
                        "/console/pages/publish",
                        "url",
                        url,
                        "channel",
                        "gray",
                        "from",
                        "draft",
                        "checked",
                        tag,
                        "percent",
                        "20");

        assertThat(gray.ok().text()).contains("Its share could not be set");
        assertThat(shop.live(url)).isEqualTo("<h1>Live</h1>");
    }

    @Test
    void anEditorCanPredeployAndNoMore() {
        Shop shop = ANY.shop();
        String url = Shop.fresh("/edited");
        String tag = shop.titled(url, "Draft").json().get("tag").asString();
        var editor = TestConsole.as(shop.cms, Role.EDITOR);

        for (String channel : List.of("gray", "release")) {
            editor.post(
                            "/console/pages/publish",
                            "url",
                            url,
                            "channel",
                            channel,
                            "from",
                            "draft",
                            "checked",
                            tag,
                            "percent",
                            "5")
                    .problem(403);
            editor.post("/console/pages/withdraw", "url", url, "channel", channel)
                    .problem(403);
        }
        editor.post("/console/pages/move", "url", url, "to", "/x").problem(403);
        send(editor, "/console/templates/save?name=title", "{\"source\": \"x\", \"form\": \"\"}")
                .problem(403);
        assertThat(editor.post(
                                "/console/pages/publish",
                                "url",
                                url,
                                "channel",
                                "predeploy",
                                "from",
                                "draft",
                                "checked",
                                tag)
                        .ok()
                        .text())
                .contains(TestCms.SHOP_URL + url + "?");
    }

    @Test
    void aTemplateSavedMeanwhileIsAConflict() {
        String name = Shop.fresh("raced");
        ANY.shop().template(name, "one").ok();
        ANY.shop().template(name, "two").ok();
        String edit = "{\"source\": \"mine\", \"form\": \"\", \"formBefore\": \"\", \"revision\": 1}";

        assertThat(send(person(ANY), "/console/templates/save?name=" + name, edit)
                        .ok()
                        .json()
                        .has("conflict"))
                .isTrue();

        assertThat(ANY.shop().cms.get("/api/templates/" + name).text()).isEqualTo("two");
        assertThat(person(ANY)
                        .get("/console/templates/diff?revision=2&name=" + name)
                        .text())
                .contains("<del>one</del>", "<ins>two</ins>");
    }

    @ParameterizedTest
    @EnumSource
    void anUploadTakesNoOtherFilesPathAndIsNoScriptOfTheConsole(Shop.Backend backend) {
        TestCms cms = backend.shop().cms;
        String name = Shop.fresh("Upload");
        String upload = "/console/assets/upload?replace=false&type=&path=" + name + ".svg";
        send(person(backend), upload, "<svg/>").ok();

        var second = send(person(backend), upload, "<svg></svg>").ok().json();

        assertThat(second.get("id").asString()).isEqualTo(name + "-2.svg");
        assertThat(person(backend)
                        .get("/console/assets?q=" + name.toUpperCase(Locale.ROOT))
                        .ok()
                        .text())
                .contains(name + ".svg", name + "-2.svg");
        var file = HttpRequest.newBuilder(
                        URI.create(cms.url() + second.get("picture").asString()))
                .header("Sec-Fetch-Dest", "script");
        assertThat(cms.send(file.copy().header("Sec-Fetch-Site", "cross-site"))
                        .ok()
                        .headers()
                        .firstValue("Content-Security-Policy"))
                .hasValue("sandbox");
        cms.send(file.header("Sec-Fetch-Site", "same-origin")).expect(404);
    }

    private static Answer send(TestConsole person, String path, String body) {
        return person.send(
                person.request(path).header("Content-Type", "application/json").POST(BodyPublishers.ofString(body)));
    }
}
