package dev.vitrine.cms.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.vitrine.backoffice.Role;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.TestConsole;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccountApiTest {
    private static final TestCms cms = TestCms.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"name": "<b>", "roles": ["editor"]}           | 422 | letters, digits
            {"name": "a"}                                  | 422 | needs "name" and "roles"
            {"name": "a", "roles": []}                     | 422 | at least one role
            {"name": "a", "roles": ["owner"]}              | 422 | no role "owner"
            {"name": "Administrator", "roles": ["editor"]} | 409 | is taken
            {"name": "system", "roles": ["editor"]}        | 409 | is taken
            """)
    void aBadAccountOrTokenIsRefusedWithTheCause(String body, int status, String cause) {
        assertThat(json("POST", "/api/accounts", body).problem(status)).contains(cause);
        assertThat(json("POST", "/api/tokens", body).problem(status)).contains(cause);
    }

    @Test
    void aChangeOfRolesHoldsFromTheNextRequest() {
        var person = TestConsole.as(cms, Role.EDITOR);
        assertThat(person.get("/console/accounts").expect(403).text())
                .contains("Administrator")
                .doesNotContain("/console/audit");

        json("PATCH", "/api/accounts/" + person.name(), "{\"roles\": [\"administrator\"]}")
                .ok();
        assertThat(person.get("/console/accounts").ok().text()).contains("/console/audit");

        json("PATCH", "/api/accounts/" + person.name(), "{\"disabled\": true}").ok();
        person.get("/console/accounts").expect(303);
        person.signIn(person.name(), person.password()).problem(422);
    }

    @Test
    void aTokenWorksUntilItIsRevoked() {
        String token = json("POST", "/api/tokens", "{\"name\": \"部署\", \"roles\": [\"editor\"]}")
                .expect(201)
                .json()
                .get("token")
                .asString();
        Supplier<Answer> use =
                () -> cms.send(cms.request("/api/templates").setHeader("Authorization", "Bearer " + token));
        use.get().ok();
        assertThat(cms.get("/api/tokens").text())
                .contains("\"name\":\"部署\",\"roles\":[\"editor\"]")
                .doesNotContain(token);

        cms.delete("/api/tokens/%E9%83%A8%E7%BD%B2").ok();

        use.get().problem(401);
        assertThat(cms.delete("/api/tokens/administrator").problem(409)).contains("VITRINE_TOKEN");
    }

    @Test
    void everyChangeIsInTheAuditLogAndNothingElse() {
        cms.send("PUT", "/api/templates/audited_%25", "text/html", "<p th:unknown=\"\">")
                .problem(422);
        cms.send("PUT", "/api/templates/audited", "text/html", "<p>a</p>").ok();
        json("PUT", "/api/pages?url=/audited", "{\"template\": \"audited\", \"data\": {}}")
                .ok();
        json("POST", "/api/pages/publish?url=/audited", "{\"channel\": \"predeploy\", \"note\": \"<i>why</i>\"}")
                .ok();
        cms.get("/api/pages?url=/audited").ok();

        await().untilAsserted(() -> assertThat(cms.get("/api/audit?q=AUDITED&actor=administrator")
                        .json()
                        .get("items"))
                .hasSize(3));
        assertThat(cms.get("/api/audit?q=audited&limit=1").text())
                .contains("\"action\":\"page.predeploy\"", "\"via\":\"token\"");
        assertThat(cms.get("/api/audit?q=aud%25ted").json().get("items")).isEmpty();
        assertThat(TestConsole.as(cms, Role.ADMINISTRATOR)
                        .get("/console/audit?q=audited")
                        .ok()
                        .text())
                .contains("&lt;i&gt;why");
    }

    private static Answer json(String method, String path, String body) {
        return cms.send(method, path, "application/json", body);
    }
}
