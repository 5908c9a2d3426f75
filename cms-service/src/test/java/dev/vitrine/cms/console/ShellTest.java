package dev.vitrine.cms.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.backoffice.Role;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.TestConsole;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
    private static final TestCms cms = TestCms.shared();
    private static final TestConsole editor = TestConsole.as(cms, Role.EDITOR);

    @Test
    void aStrangerIsLedToTheSignIn() {
        var stranger = new TestConsole(cms);

        assertThat(stranger.get("/").expect(303).headers().firstValue("Location"))
                .hasValue("/console");
        assertThat(stranger.get("/console?a=%7Bb%7D").expect(303).headers().firstValue("Location"))
                .hasValue("/console/sign-in?next=%2Fconsole%3Fa%3D%257Bb%257D");
        assertThat(stranger.get("/console/sign-in").ok().text())
                .startsWith("<!doctype html>")
                .contains("<title>Sign in to Vitrine</title>", "name=\"password\"");
    }

    @Test
    void aScreenHasAStrictPolicyAndAnythingElseIsSandboxed() {
        assertThat(new TestConsole(cms)
                        .get("/console/sign-in")
                        .headers()
                        .firstValue(Policy.HEADER)
                        .orElseThrow())
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe", "http", "sandbox");
        assertThat(editor.get("/console/session").headers().firstValue(Policy.HEADER))
                .hasValue(Policy.SANDBOX);
    }

    @Test
    void aWrongAddressIsAScreenForAWindowAndAProblemForAScript() {
        assertThat(editor.get("/console/nowhere").expect(404).text()).contains("Nothing is here", editor.name());
        editor.send(editor.request("/console/nowhere")).problem(404);
    }

    @Test
    void theLanguageIsTheBrowsersUntilOneIsChosen() {
        var person = new TestConsole(cms);
        Supplier<String> screen =
                () -> person.send(person.navigation("/console/sign-in").header("Accept-Language", "fr, zh-CN;q=0.8"))
                        .text();
        assertThat(screen.get()).contains("lang=\"zh-CN\"", "登录");

        person.post("/console/language", "language", "en").ok();

        assertThat(screen.get()).contains("Sign in to Vitrine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/console/static/console.js", "/console/webjars/htmx.org/dist/htmx.min.js"})
    void staticFilesAreOpenAndRevalidated(String path) {
        var stranger = new TestConsole(cms);
        Answer file = stranger.send(stranger.navigation(path)).ok();

        stranger.send(stranger.navigation(path)
                        .header(
                                "If-None-Match",
                                file.headers().firstValue("ETag").orElseThrow()))
                .expect(304);
    }
}
