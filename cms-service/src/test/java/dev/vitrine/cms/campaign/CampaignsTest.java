package dev.vitrine.cms.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.cms.Shop;
import dev.vitrine.cms.Shop.Backend;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.model.Json;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class CampaignsTest {
    private final Instant now = Instant.now().truncatedTo(ChronoUnit.HOURS);
    private final String url = Shop.fresh("/campaign");
    private Shop shop;

    @AfterEach
    void letTheClockRun() {
        shop.setClock(null);
    }

    @ParameterizedTest
    @EnumSource
    void whatWasFrozenGoesOutAsOneReleaseAndTheEndRestoresWhatWasThere(Backend backend) {
        shop = backend.shop();
        shop.release(url, "Usual");
        shop.titled(url + "/new", "New").ok();
        String id = schedule("Sale", 2, 4, url + "/new");
        shop.titled(url, "Unfinished").ok();

        assertThat(changesAt()).isEqualTo(hour(2));
        assertThat(shop.cms
                        .bean(Schedule.class)
                        .byPage()
                        .get(PageUrl.parse(url))
                        .at())
                .isEqualTo(hour(2));
        assertThat(shop.cms
                        .get("/api/pages/snapshot?url=" + url + "&version=campaign-" + id)
                        .text())
                .contains("Sale");
        assertThat(shop.live(url)).isEqualTo("<h1>Usual</h1>");

        reach(2, id, "running");
        assertThat(shop.live(url)).isEqualTo("<h1>Sale</h1>");
        assertThat(shop.hash(url + "/new").get("current"))
                .isEqualTo(shop.hash(url).get("current"));
        assertThat(changesAt()).isEqualTo(hour(4));

        reach(4, id, "ended");
        assertThat(shop.live(url)).isEqualTo("<h1>Usual</h1>");
        assertThat(shop.routes().match("", url + "/new")).isNull();
        assertThat(changesAt()).isNull();
    }

    @Test
    void anEndLeavesALaterReleaseAndSaysSo() {
        shop = Backend.H2_AND_EMBEDDED.shop();
        shop.release(url, "Usual");
        String id = schedule("Sale", 2, 4);
        reach(2, id, "running");
        shop.release(url, "Later");
        assertThat(campaign(id).at("/warnings/0/kind").asString()).isEqualTo("later_release");

        reach(4, id, "ended");

        assertThat(shop.live(url)).isEqualTo("<h1>Later</h1>");
        assertThat(campaign(id).at("/pages/0/outcome").asString()).isEqualTo("kept");
        assertThat(changesAt()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"4, 5, Second", "5, 4, First"})
    void campaignsThatOverlapAreWarnedOfAndLeaveNeitherBehind(int firstEnd, int secondEnd, String between) {
        shop = Backend.H2_AND_EMBEDDED.shop();
        shop.release(url, "Usual");
        String first = schedule("First", 2, firstEnd);
        String second = schedule("Second", 3, secondEnd);
        assertThat(campaign(second).at("/warnings/0/other").asString()).isEqualTo("First");
        reach(2, first, "running");
        reach(3, second, "running");

        reach(4, firstEnd == 4 ? first : second, "ended");
        assertThat(shop.live(url)).isEqualTo("<h1>" + between + "</h1>");
        reach(5, firstEnd == 5 ? first : second, "ended");
        assertThat(shop.live(url)).isEqualTo("<h1>Usual</h1>");
    }

    @Test
    void afterDowntimeEachHappensOnceAndOneThatFailsBlocksNoOther() {
        shop = Backend.MARIADB_AND_REDIS.shop();
        shop.release(url, "Usual");
        shop.titled(url + "/{brand}", "Rival").ok();
        shop.titled(url + "/{product}", "Blocked").ok();
        String blocked = order("Blocked", 2, null, url + "/{product}")
                .ok()
                .json()
                .get("id")
                .asString();
        shop.publish(url + "/{brand}", "release").ok();
        String missed = schedule("Missed", 2, 3);
        String early = schedule("Early", 3, null);
        String late = schedule("Late", 4, 9);

        shop.setClock(hour(6));
        CampaignSteps steps = shop.cms.bean(CampaignSteps.class);
        IntStream.range(0, 4).parallel().forEach(_ -> steps.run(late + "@" + hour(4)));

        reach(6, missed, "missed");
        reach(6, early, "released");
        assertThat(shop.live(url)).isEqualTo("<h1>Late</h1>");
        assertThat(shop.cms.get("/api/pages/versions?url=" + url).json()).hasSize(3);
        await().until(() -> campaign(blocked).get("problem").asString("").contains("same requests"));
        shop.cms.delete("/api/pages" + Shop.query(url + "/{brand}")).ok();
        reach(7, blocked, "released");
    }

    @Test
    void aCheckWarnsOfPinsAndStoresNothingAndAPinnedPageCannotMove() {
        shop = Backend.H2_AND_EMBEDDED.shop();
        shop.release(url, "Usual");
        shop.cms
                .bean(JdbcTemplate.class)
                .update(
                        "INSERT INTO rules (kind, target_id, content, revision, made_by, made_at) VALUES ('PIN', ?, '{}', 1, 'sre', 1)",
                        PageIds.of(PageUrl.parse(url)));

        Answer checked = post("?dryRun=true", Map.of("name", "Check", "pages", List.of(url)));

        assertThat(checked.json().at("/warnings/0/kind").asString()).isEqualTo("pin");
        assertThat(shop.cms.get("/api/pages/versions?url=" + url).json()).hasSize(1);
        assertThat(shop.cms
                        .send("POST", "/api/pages/move?url=" + url, "application/json", "{\"to\": \"/pinned\"}")
                        .problem(409))
                .contains("has a pin");
    }

    @Test
    void oneCanBeReleasedNowEndedEarlyOrCancelled() {
        shop = Backend.H2_AND_EMBEDDED.shop();
        shop.release(url, "Usual");
        String cancelled = schedule("Never", 2, 3);
        shop.cms.delete("/api/campaigns/" + cancelled).ok();
        assertThat(changesAt()).isNull();
        assertThat(post("/" + cancelled + "/start", Map.of()).problem(409)).contains("cancelled");
        assertThat(order("Past", -1, null, url).problem(422)).contains("has passed");
        assertThat(order("Nowhere", 2, null, url, url + "/none").problem(404)).contains(url + "/none");

        shop.titled(url, "Now").ok();
        String id = post("", Map.of("name", "Now", "pages", List.of(url)))
                .ok()
                .json()
                .get("id")
                .asString();
        assertThat(shop.live(url)).isEqualTo("<h1>Now</h1>");

        post("/" + id + "/end", Map.of()).ok();
        assertThat(shop.live(url)).isEqualTo("<h1>Usual</h1>");
    }

    private String schedule(String title, int start, Integer end, String... more) {
        shop.titled(url, title).ok();
        String[] pages = Stream.concat(Stream.of(url), Stream.of(more)).toArray(String[]::new);
        return order(title, start, end, pages).ok().json().get("id").asString();
    }

    private Answer order(String name, int start, Integer end, String... pages) {
        var zone = ZoneId.of("Asia/Shanghai");
        Map<String, Object> order = new HashMap<>(Map.of("name", name, "pages", pages, "zone", zone.getId()));
        order.put("start", LocalDateTime.ofInstant(hour(start), zone).toString());
        if (end != null)
            order.put("end", LocalDateTime.ofInstant(hour(end), zone).toString());
        return post("", order);
    }

    private Answer post(String path, Object body) {
        return shop.cms.send("POST", "/api/campaigns" + path, "application/json", Json.write(body));
    }

    private void reach(int hour, String id, String state) {
        shop.setClock(hour(hour));
        await().until(() -> campaign(id).get("state").asString().equals(state));
        await().until(shop.cms.bean(PageOutbox.class)::flush);
    }

    private JsonNode campaign(String id) {
        return shop.cms.get("/api/campaigns/" + id).ok().json();
    }

    private Instant changesAt() {
        return Published.fromFields(shop.hash(url)).changesAt();
    }

    private Instant hour(int hours) {
        return now.plus(Duration.ofHours(hours));
    }
}
