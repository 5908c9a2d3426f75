package dev.vitrine.cms;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class AccessTest {
    private final TestCms cms = TestCms.shared();

    @ParameterizedTest
    @ValueSource(strings = {"/api/pages", "/api/openapi", "/actuator", "/nowhere"})
    void everythingNeedsAToken(String path) {
        TestCms.Answer answer = cms.send(anonymous(path));

        assertThat(answer.problem(401)).contains("Authorization: Bearer");
        assertThat(answer.headers().firstValue("WWW-Authenticate")).hasValue("Bearer");
        assertThat(cms.send(anonymous(path).header("Authorization", "Bearer wrong"))
                        .problem(401))
                .contains("not known");
    }

    @Test
    void healthIsOpen() {
        cms.send(anonymous("/actuator/health/readiness")).expect(200);
    }

    @Test
    void theTokenWorksAndIsNotStored() {
        cms.get("/api/openapi").expect(200);

        assertThat(cms.bean(JdbcClient.class)
                        .sql("SELECT * FROM tokens")
                        .query()
                        .listOfRows())
                .isNotEmpty()
                .asString()
                .doesNotContain(TestCms.TOKEN);
    }

    @Test
    void aPathMayHoldEscapedDelimiters() {
        cms.get("/api/nowhere/a%2Fb%25c%3Bd%5Ce").problem(404);
        cms.get("/api/nowhere/a;b").problem(400);
    }

    private HttpRequest.Builder anonymous(String path) {
        return HttpRequest.newBuilder(URI.create(cms.url() + path));
    }
}
