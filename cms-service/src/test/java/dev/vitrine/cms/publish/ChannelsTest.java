package dev.vitrine.cms.publish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.page.Counters;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Shop.Backend.class)
class ChannelsTest {
    private final Shop shop;
    private final String url = Shop.fresh("/sale");
    private final String query = Shop.query(url);

    ChannelsTest(Shop.Backend backend) {
        shop = backend.shop();
    }

    @AfterEach
    void letTheClockRun() {
        shop.setClock(null);
    }

    @Test
    void eachChannelLeavesTheOthersAsTheyAre() {
        shop.titled(url, "preview");
        JsonNode predeploy = shop.publish(url, "predeploy").ok().json();
        assertThat(shop.routes().match("", url)).isNull();
        assertThat(shop.routes().matchPreview("", url)).isNotNull();
        shop.titled(url, "share");
        JsonNode gray = shop.publish(url, "gray").ok().json();
        String version = shop.release(url, "all");

        assertThat(predeploy.get("version").asString()).isEqualTo("predeploy");
        assertThat(predeploy.get("stored").asBoolean()).isTrue();
        assertThat(gray.get("version").asString()).isEqualTo("abVersion");
        assertThat(Snapshot.parse(shop.hash(url).get("abVersion")).id())
                .hasToString(gray.get("snapshot").asString());
        assertThat(shop.hash(url)).containsOnlyKeys(version, "predeploy", "abVersion", "current");
        assertThat(List.of(shop.html(url, "predeploy"), shop.html(url, "abVersion"), shop.live(url)))
                .containsExactly("<h1>preview</h1>", "<h1>share</h1>", "<h1>all</h1>");
        assertThat(shop.routes().match("", url)).isNotNull();
    }

    @Test
    void theStoreHoldsFiveReleasesAndSqlAll() {
        List<String> versions =
                IntStream.range(0, 7).mapToObj(i -> shop.release(url, "v" + i)).toList();

        JsonNode listed = shop.cms.get("/api/pages/versions" + query).json();

        assertThat(shop.hash(url))
                .hasSize(6)
                .containsKeys(versions.subList(2, 7).toArray(String[]::new));
        assertThat(listed.findValuesAsString("version")).isEqualTo(versions.reversed());
        assertThat(listed.findValuesAsString("live")).startsWith("true", "false");
        assertThat(listed.at("/0/replaced").asString()).isEqualTo(versions.get(5));
        assertThat(listed.at("/6/replaced").isNull()).isTrue();
        assertThat(shop.cms
                        .get("/api/pages/versions" + query + "&limit=1&after=" + versions.get(3))
                        .json()
                        .findValuesAsString("version"))
                .containsExactly(versions.get(2));
        assertThat(shop.cms
                        .get("/api/pages/snapshot" + query + "&version=" + versions.getFirst())
                        .json()
                        .at("/data/title")
                        .asString())
                .isEqualTo("v0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"predeploy", "gray"})
    void promotingReleasesTheSnapshotThatWasChecked(String from) {
        String template = Shop.fresh("promoted");
        shop.template(template, "<p>[[${page.title}]] [[${page.price}]]</p>").ok();
        shop.draft(url, template, "{\"title\": \"checked\", \"price\": 19.90}").ok();
        String snapshot = shop.publish(url, from).json().get("snapshot").asString();
        shop.template(template, "<p>changed</p>").ok();
        shop.titled(url, "unchecked");

        JsonNode released = shop.order(
                        url,
                        "{\"channel\": \"release\", \"from\": \"%s\", \"snapshot\": \"%s\"}".formatted(from, snapshot))
                .ok()
                .json();

        assertThat(shop.live(url)).isEqualTo("<p>checked 19.90</p>");
        assertThat(released.get("snapshot").asString()).isEqualTo(snapshot);
        assertThat(shop.hash(url)).doesNotContainKey("abVersion");
        assertThat(shop.hash(url).containsKey("predeploy")).isEqualTo(from.equals("predeploy"));
        assertThat(status().get("draftAhead").asBoolean()).isTrue();
    }

    @Test
    void somethingElseThanWhatWasSeenIsNotPublished() {
        String tag = shop.titled(url, "seen").headers().firstValue("ETag").orElseThrow();
        String seen = shop.publish(url, "predeploy").json().get("snapshot").asString();
        shop.titled(url, "unseen");
        shop.publish(url, "predeploy").ok();

        shop.order(url, "{\"channel\": \"release\", \"from\": \"predeploy\", \"snapshot\": \"" + seen + "\"}")
                .problem(409);
        shop.cms
                .send(shop.cms
                        .request("/api/pages/publish" + query)
                        .headers("If-Match", tag, "Content-Type", "application/json")
                        .POST(BodyPublishers.ofString("{\"channel\": \"release\"}")))
                .problem(412);

        assertThat(shop.hash(url)).containsOnlyKeys("predeploy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                          | 422 | needs "channel"
            {"channel": "live"}                         | 422 | "live" is not a channel
            {"channel": 2}                              | 422 | channel
            {"channel": "release", "form": "predeploy"} | 422 | cannot have "form"
            {"channel": "release", "from": "draft"}     | 422 | "from" must be
            {"channel": "release", "from": "gray"}      | 409 | no version gray
            {"channel": "release", "from": "12"}        | 409 | no version 12
            """)
    void aBadOrderPublishesNothing(String order, int status, String cause) {
        shop.titled(url, "draft");

        assertThat(shop.order(url, order).problem(status)).contains(cause);
        assertThat(shop.hash(url)).isEmpty();
    }

    @Test
    void theLaterReleaseIsLiveInOneMillisecondAndAfterTheClockStepsBack() {
        Instant now = Instant.now();
        shop.setClock(now);
        Version first = Version.parse(shop.release(url, "first"));
        Version second = Version.parse(shop.release(url, "second"));
        shop.setClock(now.minus(Duration.ofDays(1)));
        Version third = Version.parse(shop.release(url, "third"));

        assertThat(second).isGreaterThan(first).isLessThan(third);
        assertThat(shop.live(url)).isEqualTo("<h1>third</h1>");
    }

    @Test
    void anOfflinePageKeepsItsHistoryAndCanReturn() {
        shop.titled(url, "open");
        String version = shop.order(url, "{\"channel\": \"release\", \"note\": \"春 sale\"}")
                .json()
                .get("version")
                .asString();
        assertThat(status().get("draftAhead").asBoolean()).isFalse();

        shop.cms.delete("/api/pages" + query + "&note=over").ok();
        shop.cms.delete("/api/pages" + query).ok();

        assertThat(shop.hash(url)).containsOnlyKeys(version);
        assertThat(shop.routes().matchPreview("", url)).isNull();
        assertThat(status().get("live").isNull()).isTrue();
        JsonNode release = shop.cms.get("/api/pages/versions" + query).json().get(0);
        assertThat(release.get("note").asString()).isEqualTo("春 sale");
        assertThat(release.get("publishedBy").asString()).isEqualTo("administrator");
        assertThat(Instant.parse(release.get("publishedAt").asString())).isInThePast();
        assertThat(shop.cms.get("/api/pages/history" + query).json().findValuesAsString("note"))
                .containsExactly("over", "春 sale");

        shop.release(url, "again");
        assertThat(shop.routes().match("", url)).isNotNull();
    }

    @Test
    void anUnknownPageIsNotFound() {
        shop.publish(url, "release").problem(404);
        shop.cms.delete("/api/pages" + query).problem(404);
        shop.cms.get("/api/pages/versions" + query).problem(404);
        shop.cms
                .send("POST", "/api/pages/preview-link" + query, "application/json", "")
                .problem(404);
    }

    @Test
    void routesAreOnlyWrittenWhenTheSetOfUrlsChanges() {
        shop.release(url, "first");
        long changedAt = shop.stored(Key.ROUTES).stamp().changedAt();
        long counter = shop.cms.bean(Counters.class).read(Counters.ROUTES);

        shop.release(url, "second");
        shop.publish(url, "predeploy").ok();
        shop.publish(url, "gray").ok();

        assertThat(shop.cms.bean(Counters.class).read(Counters.ROUTES)).isEqualTo(counter);
        assertThat(shop.stored(Key.ROUTES).stamp().changedAt()).isEqualTo(changedAt);
    }

    @Test
    void twoPatternsCannotAnswerTheSameRequests() {
        shop.titled(url + "/{brand}", "early").ok();
        shop.release(url + "/{shop}", "first");

        assertThat(shop.titled(url + "/{merchant}", "late").problem(409)).contains(url + "/{shop}");
        assertThat(shop.publish(url + "/{brand}", "predeploy").problem(409)).contains("offline");
        shop.titled("//m.shop.example" + url + "/{brand}", "another host").ok();

        shop.cms.delete("/api/pages" + Shop.query(url + "/{shop}")).ok();
        shop.publish(url + "/{brand}", "release").ok();
        assertThat(shop.routes().match("", url + "/7").url().kind()).isEqualTo("brand");
    }

    private JsonNode status() {
        return shop.cms.get("/api/pages/status" + query).ok().json();
    }
}
