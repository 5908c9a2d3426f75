package dev.vitrine.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.backoffice.Credentials;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RolesTest {
    private final TestControl control = TestControl.pair().getFirst();

    /** Walks the API's description, so that a new call cannot be left open. */
    @ParameterizedTest
    @CsvSource({"editor, ''", "template-author, ''", "publisher, /api/(gray|pins|releases).*", "sre, .*"})
    void aRoleReadsEverythingAndChangesOnlyItsOwn(String role, String allowed) {
        String token = token(role);
        JsonNode paths = control.get("/api/openapi").get("paths");

        assertThat(paths.size()).isGreaterThan(10);
        paths.forEachEntry((path, calls) -> calls.propertyNames().forEach(method -> {
            // Without a target, a call that gets past the guard changes nothing.
            int status = control.call(token, method.toUpperCase(Locale.ROOT), path, null)
                    .status();
            assertThat(status == 403)
                    .as("%s %s gave %d", method, path, status)
                    .isEqualTo(!method.equals("get") && !path.matches(allowed));
        }));
    }

    @Test
    void onlyTokensThatMaySetSwitchesGoToTheNodes() {
        token("publisher,editor");
        token("editor,sre");

        await().until(() -> !tokenRules("editor,sre").isEmpty());
        assertThat(tokenRules("publisher,editor")).isEmpty();
    }

    @Test
    void aChangeIsInTheAuditLogOnce() {
        control.call(token("sre,publisher"), "PUT", "/api/takedowns?product=audited&reason=recall", null)
                .ok();

        assertThat(control.sql()
                        .queryForList(
                                "SELECT CONCAT_WS(' ', actor, via, action, detail) FROM audit_log WHERE target LIKE '%audited'",
                                String.class))
                .singleElement()
                .asString()
                .startsWith("sre,publisher token takedown.set recall");
    }

    private List<JsonNode> tokenRules(String name) {
        return control.get("/api/rules/history?limit=1000").findValues("rule").stream()
                .filter(rule -> rule.path("name").asString("").equals(name))
                .toList();
    }

    /** It is named after its roles. */
    private String token(String roles) {
        String token = Credentials.random(16);
        control.sql()
                .update(
                        "INSERT INTO tokens (name, hash, roles) VALUES (?, ?, ?)",
                        roles,
                        Credentials.hash(token),
                        roles);
        return token;
    }
}
