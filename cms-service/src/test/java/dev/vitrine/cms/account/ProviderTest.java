package dev.vitrine.cms.account;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.jwk.ECKey;
import dev.vitrine.backoffice.Role;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.TestConsole;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two copies of the CMS on one H2 database, with an identity provider. */
class ProviderTest {
    private static MockProvider provider;
    private static TestCms first;
    private static TestCms second;

    private final TestConsole person = new TestConsole(first);

    @BeforeAll
    static void start() throws IOException, JOSEException {
        provider = new MockProvider();
        var settings = TestCms.settings(TestCms.h2());
        settings.putAll(Map.of(
                "vitrine.accounts.oidc.issuer",
                provider.issuer(),
                "vitrine.accounts.oidc.client-id",
                MockProvider.CLIENT,
                "vitrine.accounts.oidc.client-secret",
                MockProvider.SECRET,
                "vitrine.accounts.oidc.groups.template-author",
                "design,web",
                "vitrine.accounts.oidc.groups.sre",
                "on-call"));
        first = TestCms.start(settings);
        second = TestCms.start(settings);
    }

    @AfterAll
    static void stop() {
        Stream.of(first, second).parallel().forEach(TestCms::close);
        provider.close();
    }

    @Test
    void aSignInCanStartOnOneCopyEndOnAnotherAndBeUsedOnBoth() throws JOSEException {
        assertThat(person.get("/console/sign-in").text()).contains("/console/oidc");
        String back = provider.authorise(
                leave(),
                Map.of("sub", "1", "preferred_username", "Designer", "groups", List.of("web", "other")),
                provider.key);

        Answer arrival = person.send(onSecond(person.navigation(back), back)).expect(303);

        assertThat(arrival.headers().firstValue("Location")).hasValue("/console/profile");
        assertThat(person.refresh()).hasValue("designer");
        assertThat(person.get("/console/profile").ok().text())
                .contains("Template author")
                .doesNotContain("Change password");
        person.send(onSecond(person.request("/console/sign-out"), "/console/sign-out")
                        .POST(HttpRequest.BodyPublishers.noBody()))
                .ok();
        assertThat(person.refresh()).isEmpty();
        person.get(back).expect(403);
    }

    @Test
    void rolesFollowTheProviderAtEachSignIn() throws JOSEException {
        signIn(Map.of("sub", "2", "email", "ops@shop.example", "groups", "on-call"), provider.key)
                .expect(303);
        assertThat(first.bean(Accounts.class).get("ops@shop.example").roles()).isEqualTo(Roles.of(Role.SRE));

        assertThat(signIn(Map.of("sub", "2", "email", "renamed@shop.example"), provider.key)
                        .expect(403)
                        .text())
                .contains("ops@shop.example");

        assertThat(first.bean(Accounts.class).get("ops@shop.example").roles().all())
                .isEmpty();
    }

    @Test
    void aNameAtTheProviderDoesNotOpenAnAccountHere() throws JOSEException {
        signIn(Map.of("sub", "3", "preferred_username", "admin", "groups", "web"), provider.key)
                .expect(409);

        assertThat(person.refresh()).isEmpty();
    }

    static Stream<Map<String, Object>> wrongClaims() {
        return Stream.of(
                Map.of("aud", "another"),
                Map.of("iss", "https://other.example"),
                Map.of("nonce", "old"),
                Map.of("exp", 1000));
    }

    @ParameterizedTest
    @MethodSource("wrongClaims")
    void aTokenForSomethingElseIsRefused(Map<String, Object> wrong) throws JOSEException {
        var claims = new HashMap<String, Object>(Map.of("sub", "4", "groups", "web"));
        claims.putAll(wrong);

        assertThat(signIn(claims, provider.key).expect(403).text()).contains("did not confirm");
    }

    @Test
    void anotherKeyOrAnotherBrowsersVisitIsRefused() throws JOSEException {
        Map<String, Object> claims = Map.of("sub", "5", "groups", "web");
        signIn(claims, MockProvider.newKey()).expect(403);
        String earlier = provider.authorise(leave(), claims, provider.key);
        leave();

        person.get(earlier).expect(403);

        assertThat(person.refresh()).isEmpty();
    }

    @Test
    void thereIsOneFirstAdministratorAndTheLastOneStays() {
        first.send("POST", "/api/first-account", "application/json", "").expect(204);

        assertThat(second.send("PATCH", "/api/accounts/admin", "application/json", "{\"disabled\": true}")
                        .problem(409))
                .contains("last administrator");
        assertThat(first.bean(Accounts.class).get("admin").disabled()).isFalse();
    }

    private String leave() {
        return person.get("/console/oidc?next=/console/profile")
                .expect(303)
                .headers()
                .firstValue("Location")
                .orElseThrow();
    }

    private Answer signIn(Map<String, Object> claims, ECKey key) throws JOSEException {
        return person.get(provider.authorise(leave(), claims, key));
    }

    private static HttpRequest.Builder onSecond(HttpRequest.Builder request, String path) {
        return request.uri(URI.create(second.url() + path));
    }
}
