package dev.vitrine.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.Key;
import dev.vitrine.model.Origin;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Rules;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PinsTest extends OnTwoCopies {
    @Test
    void aPinReachesTheNodesOfBothCopiesAndIsRecorded() {
        Version old = site.release("/促销");
        site.release("/促销");
        String url = "/%E4%BF%83%E9%94%80/";

        onAll(first.put("/api/pins?url=" + url, "{'version': '" + old + "', 'reason': 'wrong price'}"));
        assertThat(pinOf("/促销")).isEqualTo(old);
        assertThat(named(second.get("/api/rules").get("pins"), "url", "/促销")
                        .get("reason")
                        .asString())
                .isEqualTo("wrong price");

        onAll(second.delete("/api/pins?url=" + url + "&reason=fixed"));
        assertThat(pinOf("/促销")).isNull();
        assertThat(first.delete("/api/pins?url=" + url).message()).isEqualTo("/促销 had no pin.");
        assertThat(first.story(url))
                .containsExactly("set by administrator: wrong price", "removed by administrator: fixed");
    }

    @Test
    void previousGoesBackOnceHoweverOftenItIsAskedAndWhateverIsReleasedMeanwhile() {
        Version oldest = site.release("/twice");
        Version good = site.release("/twice");
        site.release("/twice");
        onAll(first.put("/api/pins?url=/twice", "{'version': '" + oldest + "'}"));

        long revision = onAll(first.put("/api/pins?url=/twice", "{'version': 'previous'}"))
                .get("revision")
                .asLong();
        assertThat(pinOf("/twice")).isEqualTo(good);

        Version hidden = site.release("/twice");
        JsonNode again = onAll(second.put("/api/pins?url=/twice", "{'version': 'previous'}"));
        assertThat(again.get("message").asString()).contains("already rolled back to " + good);
        assertThat(again.get("revision").asLong()).isEqualTo(revision);
        onAll(first.call("POST", "/api/releases/" + hidden + "/rollback", null));
        assertThat(pinOf("/twice")).isEqualTo(good);

        onAll(first.put("/api/pins?url=/twice", "{'version': '" + oldest + "'}"));
        onAll(second.put("/api/pins?url=/twice", "{'version': 'previous'}"));
        assertThat(pinOf("/twice")).isEqualTo(oldest);
    }

    @Test
    void aTakedownThatHidesNoPageSaysSo() {
        site.release("/known/{product}");

        assertThat(first.put("/api/takedowns?url=/known/1", "{}").message()).isEqualTo("/known/1 is taken down.");
        assertThat(first.put("/api/takedowns?url=/knwon/1", "{}").message()).contains("No page has this URL");
    }

    @Test
    void aRollbackPinsAllPagesInOneRevisionAndNamesThoseThatTheReleaseCreated() {
        Version one = site.release("/r/one");
        Version two = site.release("/r/two");
        Version bad = site.release("/r/one", "/r/two", "/r/new");
        assertThat(second.get("/api/releases?limit=1").get(0).get("id").asString())
                .isEqualTo(bad.toString());

        JsonNode answer = onAll(first.call("POST", "/api/releases/" + bad + "/rollback", "{\"reason\": \"broken\"}"));

        assertThat(answer.get("skipped").toString()).isEqualTo("[\"/r/new\"]");
        assertThat(pinOf("/r/one")).isEqualTo(one);
        assertThat(pinOf("/r/two")).isEqualTo(two);
        assertThat(pinOf("/r/new")).isNull();
        assertThat(first.get("/api/rules/history?limit=1").at("/0/changes")).hasSize(2);
        JsonNode listed = named(first.get("/api/releases").get(0).get("pages"), "url", "/r/two");
        assertThat(listed.get("pinnedTo").asString()).isEqualTo(two.toString());
        assertThat(first.get("/api/releases?after=" + bad).get(0).get("id").asString())
                .isEqualTo(two.toString());
    }

    @Test
    void aPinThatCannotWorkIsRefusedWithItsCause() {
        Version only = site.release("/item/{product}.html");
        Version other = site.release("/other");
        long revision = first.get("/api/rules").get("revision").asLong();
        String pin = "/api/pins?url=/item/{product}.html";

        assertThat(first.put("/api/pins?url=/none", "{'version': '1'}").problem(404))
                .isEqualTo("There is no page at /none.");
        assertThat(first.put("/api/pins?url=/item/7.html", "{'version': '1'}").problem(404))
                .contains("The pattern /item/{product}.html serves it");
        assertThat(first.put(pin, "{'version': '" + other + "'}").problem(422))
                .endsWith("has no release " + other + ". Its latest are " + only + ".");
        assertThat(first.put(pin, "{'version': 'previous'}").problem(409)).contains("no previous release");
        assertThat(first.put(pin, "{'version': 'latest'}").problem(422)).contains("not a version");
        assertThat(first.put(pin, "{}").problem(422)).contains("needs \"version\"");
        assertThat(first.put(pin, "{'version': ").problem(400)).contains("cannot be read");
        assertThat(first.put(pin, "[]").problem(422)).contains("one JSON object");
        assertThat(first.put(pin, "{'reason': '" + "x".repeat(20_000) + "'}").problem(413))
                .contains("16384");
        assertThat(first.call("POST", "/api/releases/5/rollback", null).problem(404))
                .contains("no release 5");
        assertThat(first.call("POST", "/api/releases/" + only + "/rollback", null)
                        .problem(409))
                .contains("takedowns");
        assertThat(first.get("/api/rules").get("revision").asLong()).isEqualTo(revision);
    }

    @Test
    void nodesCanReadAnyReleaseFromControl() {
        Version version = site.release("/archive");
        Origin origin = first.internal(Origin.class);

        Map<String, byte[]> fields = origin.read(new Key.Release(PageUrl.parse("/archive"), version).text());

        assertThat(fields).containsOnlyKeys(version.toString());
        assertThat(new String(fields.get(version.toString()), UTF_8)).isEqualTo("snapshot " + (version.millis() - 1));
        assertThat(origin.read(new Key.Release(PageUrl.parse("/elsewhere"), version).text()))
                .isEmpty();
    }

    private Version pinOf(String url) {
        return c.rules.pins().stream()
                .filter(pin -> pin.url().equals(PageUrl.parse(url)))
                .map(Rules.Pin::version)
                .findAny()
                .orElse(null);
    }
}
