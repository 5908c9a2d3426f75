package dev.vitrine.cms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.backoffice.Role;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.account.Accounts;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A person at the console of a {@link TestCms}, without a browser. */
public final class TestConsole {
    private final TestCms cms;
    private final Map<String, String> cookies = new LinkedHashMap<>();
    private String name = "";
    private String password = "";
    private String csrf = "";

    /** Nobody is signed in yet. */
    public TestConsole(TestCms cms) {
        this.cms = cms;
        refresh();
    }

    /** A new account with these roles, signed in. That takes two password hashes, so keep it for a class's tests. */
    public static TestConsole as(TestCms cms, Role... roles) {
        var account = cms.bean(Accounts.class).create("person-" + UUID.randomUUID(), Roles.of(roles));
        var console = new TestConsole(cms);
        console.signIn(account.name(), account.password()).ok();
        return console;
    }

    public Answer signIn(String name, String password) {
        this.name = name;
        this.password = password;
        Answer answer = post("/console/sign-in", "name", name, "password", password);
        refresh();
        return answer;
    }

    public String name() {
        return name;
    }

    public String password() {
        return password;
    }

    /** Opens a screen as a window does. A redirect is not followed, and a message without a text fails the test. */
    public Answer get(String path) {
        Answer answer = send(navigation(path));
        assertThat(answer.text()).doesNotContainPattern("\\?\\?[\\w.-]+_(en|zh_CN)\\?\\?");
        return answer;
    }

    /** Posts a form as the console's scripts do: names and values in turn. A redirect comes as {@code HX-Redirect}. */
    public Answer post(String path, String... fields) {
        var pairs = new ArrayList<String>();
        for (int i = 0; i < fields.length; i += 2) {
            pairs.add(URLEncoder.encode(fields[i], UTF_8) + "=" + URLEncoder.encode(fields[i + 1], UTF_8));
        }
        return send(request(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(BodyPublishers.ofString(String.join("&", pairs))));
    }

    /** A request as from a script: with the cookies and the CSRF token. */
    public HttpRequest.Builder request(String path) {
        return navigation(path).header("X-CSRF-Token", csrf);
    }

    /** A request with the cookies alone. */
    public HttpRequest.Builder navigation(String path) {
        var request = HttpRequest.newBuilder(URI.create(cms.url() + path));
        return cookies.isEmpty() ? request : request.header("Cookie", String.join("; ", cookies.values()));
    }

    public Answer send(HttpRequest.Builder request) {
        Answer answer = cms.send(request);
        answer.headers()
                .allValues("Set-Cookie")
                .forEach(cookie -> cookies.put(cookie.split("=", 2)[0], cookie.split(";", 2)[0]));
        return answer;
    }

    /** Takes the present sign-in's CSRF token, and tells whose it is. */
    public Optional<String> refresh() {
        var state = get("/console/session").ok().json();
        csrf = state.get("csrf").asString();
        return state.path("name").stringValueOpt();
    }
}
