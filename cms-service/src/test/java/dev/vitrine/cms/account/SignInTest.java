package dev.vitrine.cms.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.backoffice.Role;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestConsole;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.Locale;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class SignInTest {
    private static final TestCms cms = TestCms.shared();
    private static final TestConsole editor = TestConsole.as(cms, Role.EDITOR);

    private final JdbcClient sql = cms.bean(JdbcClient.class);

    @Test
    void aNameIsTakenAsPeopleTypeItAndTheCookieIsHiddenFromScripts() {
        var answer = new TestConsole(cms)
                .signIn(" " + editor.name().toUpperCase(Locale.ROOT), editor.password())
                .ok();

        assertThat(answer.headers().firstValue("Set-Cookie").orElseThrow())
                .contains("HttpOnly", "Path=/console", "SameSite=Lax");
        assertThat(sql.sql("SELECT * FROM accounts").query().listOfRows().toString())
                .doesNotContain(editor.password());
    }

    @Test
    void aWrongNameAndAWrongPasswordLookTheSame() {
        var stranger = new TestConsole(cms);

        assertThat(stranger.signIn("nobody", "x").problem(422))
                .isEqualTo(stranger.signIn(editor.name(), "x").problem(422))
                .isEqualTo(stranger.signIn("n".repeat(5000), "密".repeat(100)).problem(422));
        assertThat(stranger.refresh()).isEmpty();
    }

    @Test
    void guessingIsStoppedForAWhile() {
        var person = TestConsole.as(cms, Role.EDITOR);
        var guesser = new TestConsole(cms);
        for (int i = 0; i < 5; i++) guesser.signIn(person.name(), "").problem(422);

        assertThat(guesser.signIn(person.name(), person.password()).problem(429))
                .contains("10 min");
        assertThat(cms.bean(Accounts.class).verify(person.name(), person.password(), "another address"))
                .isPresent();

        sql.sql("UPDATE sign_in_attempts SET started_at = started_at - 601000").update();
        guesser.signIn(person.name(), person.password()).ok();
    }

    @ParameterizedTest
    @CsvSource({
        "/console/audit?q=a, /console/audit?q=a",
        "//elsewhere.example/console/, /console",
        "https://elsewhere.example, /console"
    })
    void aSignInLeadsOnlyIntoTheConsole(String next, String place) {
        var answer = new TestConsole(cms)
                .post("/console/sign-in", "name", editor.name(), "password", editor.password(), "next", next);

        assertThat(answer.headers().firstValue("HX-Redirect")).hasValue(place);
    }

    @ParameterizedTest
    @CsvSource({"used_at, PT8H1S", "started_at, P7DT1S"})
    void aSignInEnds(String column, Duration age) {
        var person = TestConsole.as(cms, Role.EDITOR);

        sql.sql("UPDATE sessions SET %s = %s - ? WHERE account = ?".formatted(column, column))
                .params(age.toMillis(), person.name())
                .update();

        person.get("/console/profile").expect(303);
    }

    @Test
    void aCookieIsWorthNothingAfterSigningOut() {
        var person = TestConsole.as(cms, Role.EDITOR);
        var withOldCookie = person.navigation("/console/profile");

        person.post("/console/sign-out").ok();

        cms.send(withOldCookie).expect(303);
    }

    @Test
    void theCookieAloneChangesNothingAndOpensNoApi() {
        var signOut = BodyPublishers.noBody();
        cms.send(editor.navigation("/console/sign-out").POST(signOut)).problem(401);
        cms.send(editor.navigation("/console/sign-out")
                        .header("X-CSRF-Token", "wrong")
                        .POST(signOut))
                .problem(401);
        cms.send(editor.request("/console/sign-out")
                        .header("Sec-Fetch-Site", "same-site")
                        .POST(signOut))
                .problem(403);
        cms.send(editor.request("/console/profile")
                        .header("Sec-Fetch-Site", "same-site")
                        .header("Sec-Fetch-Dest", "iframe"))
                .problem(401);
        cms.send(editor.request("/api/pages")).problem(401);
        cms.get("/console/profile").expect(303);

        assertThat(editor.refresh()).hasValue(editor.name());
    }

    @Test
    void aNewPasswordSignsOutEverywhereElse() {
        var person = TestConsole.as(cms, Role.SRE);
        var elsewhere = new TestConsole(cms);
        elsewhere.signIn(person.name(), person.password()).ok();
        BiFunction<String, String, TestCms.Answer> change = (current, next) ->
                person.post("/console/profile", "current", current, "password", next, "repeated", next);

        assertThat(change.apply("wrong", "a long enough one")
                        .json()
                        .get("field")
                        .asString())
                .isEqualTo("current");
        assertThat(change.apply(person.password(), "short").json().get("field").asString())
                .isEqualTo("password");
        change.apply(person.password(), "一个足够长的新密码 with spaces").ok();

        assertThat(person.refresh()).isPresent();
        assertThat(elsewhere.refresh()).isEmpty();
        elsewhere.signIn(person.name(), "一个足够长的新密码 with spaces").ok();
    }

    @Test
    void theAdministratorsTokenRecoversAnAccount() {
        var person = TestConsole.as(cms, Role.EDITOR);
        var stranger = new TestConsole(cms);
        String lesser = cms.bean(ApiTokens.class)
                .issue("lesser", Roles.of(Role.PUBLISHER), "test")
                .token();
        stranger.post("/console/recover", "name", person.name(), "token", lesser)
                .problem(422);

        String screen = stranger.post("/console/recover", "name", person.name(), "token", TestCms.TOKEN)
                .ok()
                .text();

        assertThat(person.refresh()).isEmpty();
        stranger.signIn(person.name(), screen.replaceAll("(?s).*data-copy=\"([^\"]+)\".*", "$1"))
                .ok();
    }
}
