package dev.vitrine.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.testkit.SqlServer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DatabaseTest {
    @Test
    void withSqlDownEverythingIsServedAndAChangeIsToldWhatToDo() {
        try (var sql = SqlServer.start();
                var control = new TestControl(sql.newDatabase(), "spring.datasource.hikari.connection-timeout=250")) {
            Version release = new Site(control.sql()).release("/sale");
            control.put("/api/takedowns?product=7", "{'reason': 'recall'}").ok();
            await().until(() -> {
                sql.stop();
                boolean kept = Stream.of("/api/releases", "/api/rules/history")
                        .map(path -> control.call("GET", path, null).text())
                        .allMatch(text -> text.contains(release.toString()) || text.contains("recall"));
                if (!kept) sql.restart();
                return kept;
            });

            try (var node = new ScriptedNode("late", control)) {
                assertThat(node.rules.productTakedowns()).containsExactly("7");
                assertThat(control.get("/api/rules").at("/takedowns/0/product").asString())
                        .isEqualTo("7");
                assertThat(control.get("/api/switches")).isNotEmpty();
                assertThat(control.get("/api/nodes").at("/0/health").asString()).isEqualTo("ok");
                assertThat(control.get("/api/explain?url=/").at("/nodes/0/rule").asString())
                        .isEqualTo("current");
                assertThat(control.put("/api/switches/read.cms", "{'value': false}")
                                .problem(503))
                        .contains("http://NODE-INTERNAL/api/switches/NAME");
                assertThat(control.call("a wrong token", "GET", "/api/rules", null)
                                .status())
                        .isEqualTo(503);

                sql.restart();
                await().until(() -> control.delete("/api/takedowns?product=7").status() == 200);
                await().until(() -> node.rules.productTakedowns().isEmpty());
            }
        }
    }

    @Test
    void afterARestoreNodesTakeTheRestoredRulesAndLaterOnes() {
        try (var control = new TestControl(SqlServer.shared().newDatabase());
                var node = new ScriptedNode("a", control)) {
            long backup = control.put("/api/takedowns?product=kept", "{}")
                    .ok()
                    .get("revision")
                    .asLong();
            control.put("/api/takedowns?product=lost", "{}").ok();
            // A node may hold a revision from a clock that was ahead.
            long future = backup + 86_400_000;

            control.sql().update("DELETE FROM rules WHERE revision > ?", backup);
            control.sql().update("DELETE FROM rule_changes WHERE revision > ?", backup);
            control.sql().update("UPDATE counters SET reading = ? WHERE name = 'rules'", backup);
            await().until(() -> node.rules.productTakedowns().equals(List.of("kept")));
            assertThat(control.get("/api/rules/history")
                            .at("/0/changes/0/reason")
                            .asString())
                    .contains("restore");

            try (var ahead = new ScriptedNode("ahead", control)) {
                ahead.applies = false;
                ahead.rules = new Rules(1, future, List.of(), List.of(), List.of(), List.of(), List.of(), Map.of());
                await().until(() -> node.rules.revision() > future);
            }
            assertThat(control.put("/api/takedowns?product=later", "{}")
                            .ok()
                            .get("applied")
                            .asInt())
                    .isOne();
            assertThat(node.rules.productTakedowns()).containsExactlyInAnyOrder("kept", "later");
        }
    }

    @Test
    void everyStatementRunsOnH2AndARestartKeepsTheSetAndItsLimit() {
        SqlServer.Database h2 = TestControl.h2();
        String before;
        try (var control = new TestControl(h2)) {
            var site = new Site(control.sql());
            Version old = site.release("/a", "/b");
            Version bad = site.release("/a", "/b");
            Version gray = site.gray("/a");
            control.call("POST", "/api/releases/" + bad + "/rollback", null).ok();
            control.put("/api/pins?url=/b", "{'version': '" + old + "'}").ok();
            control.put("/api/pins?url=/c", "{'version': 'previous'}").problem(404);
            control.put("/api/gray?url=/a", "{'steps': [{'percent': 1}]}").ok();
            site.promote("/a", gray);
            await().until(() -> control.get("/api/grays").isEmpty());
            control.put("/api/switches/flags.banner", "{'value': '😀', 'expiresIn': '1d'}")
                    .ok();
            assertThat(control.get("/api/releases")).hasSize(3);
            assertThat(control.story("/a")).hasSize(3);
            // Naming the version that /b was already rolled back to made no revision.
            assertThat(control.get("/api/rules/history")).hasSize(5);
            before = sorted(control);
        }
        try (var control = new TestControl(h2, "vitrine.control.max-rules=4", "vitrine.control.max-rules-size=1KB")) {
            assertThat(sorted(control)).isEqualTo(before).contains("😀");
            assertThat(control.put("/api/takedowns?url=/c", "{}").problem(409)).contains("there can be 4");
            control.put("/api/pins?url=/a", "{'version': 'previous'}").ok();
            assertThat(control.put("/api/switches/flags.banner", "{'value': '" + "x".repeat(1000) + "'}")
                            .problem(409))
                    .contains("1024 bytes");
            control.delete("/api/pins?url=/b").ok();
            control.put("/api/takedowns?url=/c", "{}").ok();
        }
    }

    private static String sorted(TestControl control) {
        return control.get("/api/rules")
                .valueStream()
                .flatMap(member -> member.isArray() ? member.valueStream() : Stream.of(member))
                .map(Object::toString)
                .sorted()
                .toList()
                .toString();
    }
}
