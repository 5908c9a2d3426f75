package dev.vitrine.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.NodeReport.Count;
import dev.vitrine.model.rules.Rules;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class GrayTest extends OnTwoCopies {
    private static final String STEPS =
            "{'steps': [{'percent': 1, 'hold': '2m'}, {'percent': 50, 'hold': '2m', 'minViews': 10}]}";

    @Test
    void aRuleEndsWithItsSnapshotAndANewGrayGetsNobody() {
        Version replaced = grayOn("/ends", "{'percent': 50}");
        assertThat(a.rules.grays()).contains(new Rules.Gray(PageUrl.parse("/ends"), replaced, 50));

        Version promoted = site.gray("/ends");
        await().until(() -> share("/ends") == null);
        assertThat(first.put("/api/gray?url=/ends", "{'percent': 5, 'snapshot': '" + replaced + "'}")
                        .problem(409))
                .contains("is the snapshot " + promoted);
        onAll(first.put("/api/gray?url=/ends", "{'percent': 0.5}"));
        site.promote("/ends", promoted);

        await().until(() -> share("/ends") == null);
        assertThat(first.story("/ends"))
                .containsExactly(
                        "set by administrator: ",
                        "ended by control: Its snapshot was replaced by a new gray.",
                        "set by administrator: ",
                        "ended by control: Its snapshot was promoted.");
    }

    @Test
    void aGrayThatCannotWorkIsRefusedWithItsCause() {
        site.release("/no-gray");
        site.gray("/no-release");
        site.release("/ready");
        site.gray("/ready");

        assertThat(first.put("/api/gray?url=/nowhere", "{'percent': 5}").problem(404))
                .contains("no page");
        assertThat(first.put("/api/gray?url=/no-gray", "{'percent': 5}").problem(409))
                .contains("no gray snapshot");
        assertThat(first.put("/api/gray?url=/no-release", "{'percent': 5}").problem(409))
                .contains("no live release");
        assertThat(refusalOf("{'percent': 100.1}")).contains("0 to 100");
        assertThat(refusalOf("{'percent': -1}")).contains("0 to 100");
        assertThat(refusalOf("{'percent': 'NaN'}")).contains("0 to 100");
        assertThat(refusalOf("{'percent': '20%'}")).isEqualTo("\"percent\" must be a number.");
        assertThat(refusalOf("{}")).contains("either");
        assertThat(refusalOf("{'steps': [{'percent': 10}, {'percent': 5}]}"))
                .isEqualTo("Step 2: Its percent must be above 10%.");
        assertThat(refusalOf("{'steps': [{'percent': 10, 'hold': '5'}]}")).startsWith("Step 1: hold must be");
        assertThat(refusalOf("{'steps': [{'percent': 10, 'views': 5}]}")).contains("minViews");
    }

    @Test
    void aRolloutWaitsForItsViewsAndItsHoldAndMovesOnOnce() {
        Version gray = grayOn("/ramp", STEPS);
        a.saw("/ramp", gray, new Count(5, 0), new Count(500, 0));
        b.saw("/ramp", gray, new Count(7, 0), new Count(700, 0));
        awaitState("/ramp", "waiting for evidence: 12 of 100 views");

        c.saw("/ramp", gray, new Count(88, 0), new Count(9000, 0));
        awaitState("/ramp", "holding until");
        assertThat(share("/ramp")).isEqualTo(1);

        TestControl.skip(Duration.ofMinutes(2));
        awaitState("/ramp", "waiting for evidence: 0 of 10 views");
        awaitFleet();
        onAll(second.put("/api/gray?url=/ramp", STEPS));
        assertThat(share("/ramp")).isEqualTo(50);

        TestControl.skip(Duration.ofMinutes(2));
        a.saw("/ramp", gray, new Count(10, 0), new Count(10, 0));
        awaitState("/ramp", "complete");
        assertThat(first.story("/ramp"))
                .containsExactly(
                        "set by administrator: ",
                        "advanced by control: Step 1 held for 2m at 1%, and the gray failed 0 of 100 views.");
    }

    @Test
    void aFailingGrayIsAbortedOnceAndCanBeTriedAgain() {
        Version gray = grayOn("/fails", "{'percent': 20}");
        b.saw("/fails", gray, new Count(40, 12), new Count(160, 0));

        await().until(() -> share("/fails") == null);
        String reason = "At 20% the gray failed to render 12 of 40 views, and the release failed 0 of 160."
                + " The last failure: line 3: no price";
        awaitState("/fails", "aborted: " + reason);

        onAll(first.put("/api/gray?url=/fails", "{'percent': 20}"));
        b.saw("/fails", gray, new Count(3, 0), new Count(12, 0));
        await().until(() -> first.get("/api/gray?url=/fails").at("/gray/views").asInt() == 3);
        awaitState("/fails", "guarded");
        assertThat(first.story("/fails"))
                .containsExactly("set by administrator: ", "aborted by control: " + reason, "set by administrator: ");
    }

    @Test
    void whatANodeSawBeforeItRestartedStillCounts() {
        Version gray = grayOn("/restart", "{'percent': 50}");
        a.saw("/restart", gray, new Count(20, 7), new Count(20, 0));
        awaitState("/restart", "guarded");
        a.close();

        try (var again = new ScriptedNode("a", second)) {
            again.saw("/restart", gray, new Count(20, 7), new Count(20, 0));
            awaitState("/restart", "aborted: At 50% the gray failed to render 14 of 40 views");
        }
    }

    @Test
    void aGrayIsKeptIfTheReleaseFailsAlikeOrTheCallOptsOut() {
        a.hottest = List.of(new NodeReport.VersionCount(PageUrl.parse("/all-alike"), "17", 1000, 100));
        a.saw("/alike", grayOn("/alike", "{'percent': 50}"), new Count(1000, 110), new Count(1000, 95));
        a.saw("/opt-out", grayOn("/opt-out", "{'percent': 50, 'guard': false}"), new Count(99, 99), new Count(99, 0));
        a.saw("/all-alike", grayOn("/all-alike", "{'percent': 100}"), new Count(500, 55), Count.NONE);
        a.saw("/all", grayOn("/all", "{'percent': 100}"), new Count(50, 6), Count.NONE);

        awaitState(
                "/all",
                "aborted: At 100% the gray failed to render 6 of 50 views, and the release failed none before.");
        awaitState("/alike", "guarded");
        awaitState("/all-alike", "guarded");
        awaitState("/opt-out", "not guarded");
    }

    private Version grayOn(String url, String order) {
        site.release(url);
        Version snapshot = site.gray(url);
        onAll(first.put("/api/gray?url=" + url, order));
        return snapshot;
    }

    private String refusalOf(String order) {
        return first.put("/api/gray?url=/ready", order).problem(422);
    }

    private Double share(String url) {
        return c.rules.grays().stream()
                .filter(gray -> gray.url().equals(PageUrl.parse(url)))
                .map(Rules.Gray::percent)
                .findAny()
                .orElse(null);
    }

    private void awaitState(String url, String start) {
        for (TestControl copy : TestControl.pair()) {
            await().untilAsserted(() -> assertThat(
                            copy.get("/api/gray?url=" + url).get("state").asString())
                    .startsWith(start));
        }
    }
}
