package dev.vitrine.cms.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.backoffice.Guard;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.backoffice.Role;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.cms.TestConsole;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Walks every mapped endpoint, so that a new one cannot be left open. */
class PermissionsTest {
    private record Endpoint(String method, String pattern, RequestMappingInfo mapping, Permission needs) {
        boolean isApi() {
            return pattern.startsWith("/api/");
        }

        String path() {
            String query = mapping.getParamsCondition().getExpressions().stream()
                    .filter(parameter -> !parameter.isNegated())
                    .map(parameter -> parameter.getName() + "=" + Objects.toString(parameter.getValue(), "1"))
                    .collect(Collectors.joining("&"));
            return pattern.replaceAll("\\{\\w+:([a-z-]+)\\|[^}]*}", "$1").replaceAll("\\{[^}]*}|\\*+", "1") + "?"
                    + query;
        }

        HttpRequest.Builder complete(HttpRequest.Builder request) {
            String type = mapping.getConsumesCondition().getConsumableMediaTypes().stream()
                    .map(Object::toString)
                    .findFirst()
                    .orElse("application/json");
            return request.header(
                            "Content-Type", type.startsWith("multipart") ? "multipart/form-data; boundary=b" : type)
                    .method(method, BodyPublishers.ofString(type.startsWith("multipart") ? "--b--\r\n" : "{}"));
        }

        @Override
        public String toString() {
            return method + " " + pattern;
        }
    }

    private static final TestCms cms = TestCms.shared();
    private static final List<Endpoint> ENDPOINTS = endpoints();

    @Test
    void everyChangeNamesItsPermission() {
        assertThat(ENDPOINTS).hasSizeGreaterThan(40);
        assertThat(ENDPOINTS.stream().filter(endpoint -> !endpoint.method.equals("GET") && endpoint.needs == null))
                .as("handlers without @Needs")
                .isEmpty();
    }

    @Test
    void onlyTheWayInIsOpen() {
        assertThat(ENDPOINTS.stream()
                        .filter(endpoint -> endpoint.needs == Permission.NONE && !endpoint.method.equals("GET"))
                        .map(Endpoint::pattern))
                .containsExactlyInAnyOrder(
                        "/console/sign-in", "/console/sign-out", "/console/recover", "/console/language");
        var stranger = new TestConsole(cms);
        for (Endpoint endpoint : ENDPOINTS) {
            if (endpoint.needs == Permission.NONE) continue;
            assertThat(stranger.send(endpoint.complete(stranger.request(endpoint.path())))
                            .status())
                    .as("%s", endpoint)
                    .isEqualTo(401);
        }
    }

    @ParameterizedTest
    @EnumSource(value = Role.class, names = "ADMINISTRATOR", mode = EnumSource.Mode.EXCLUDE)
    void aRoleIsRefusedWhatItLacks(Role role) {
        var person = TestConsole.as(cms, role);
        String token = token(role);
        var forbidden = ENDPOINTS.stream()
                .filter(endpoint -> endpoint.needs != null && !role.grants(endpoint.needs))
                .toList();

        assertThat(forbidden).hasSizeGreaterThan(15);
        for (Endpoint endpoint : forbidden) {
            var request = endpoint.isApi() ? withToken(token, endpoint.path()) : person.request(endpoint.path());
            Answer answer = cms.send(endpoint.complete(request));
            assertThat(answer.status() + " " + answer.text())
                    .as("%s", endpoint)
                    .startsWith("403")
                    .contains("needs the role");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "EDITOR, 200, 403, 403, 403",
        "TEMPLATE_AUTHOR, 200, 403, 403, 200",
        "PUBLISHER, 200, 200, 200, 403",
        "SRE, 403, 403, 403, 403",
        "ADMINISTRATOR, 200, 200, 200, 200"
    })
    void whoMayPublishWhat(Role role, int predeploy, int gray, int release, int template) {
        String name = "roles-" + role.label();
        cms.send("PUT", "/api/templates/" + name, "text/html", "<p>a</p>").ok();
        cms.send("PUT", "/api/pages?url=/" + name, "application/json", "{\"template\": \"" + name + "\", \"data\": {}}")
                .ok();
        String token = token(role);
        Function<String, Integer> publish = channel -> cms.send(withToken(token, "/api/pages/publish?url=/" + name)
                        .header("Content-Type", "application/json")
                        .POST(BodyPublishers.ofString("{\"channel\": \"" + channel + "\"}")))
                .status();
        Function<String, Integer> put = path -> cms.send(withToken(token, path)
                        .header("Content-Type", path.endsWith(".js") ? "text/javascript" : "text/html")
                        .PUT(BodyPublishers.ofString("b")))
                .status();

        assertThat(Stream.of("predeploy", "release", "gray").map(publish)).containsExactly(predeploy, release, gray);
        assertThat(cms.send(withToken(token, "/api/pages?url=/" + name).DELETE())
                        .status())
                .isEqualTo(release);
        assertThat(put.apply("/api/templates/" + name)).isEqualTo(template);
        assertThat(put.apply("/api/assets/" + name + ".js")).isEqualTo(template);
    }

    private static String token(Role role) {
        return cms.bean(ApiTokens.class)
                .issue("token-" + UUID.randomUUID(), Roles.of(role), "test")
                .token();
    }

    private static HttpRequest.Builder withToken(String token, String path) {
        return cms.request(path).setHeader("Authorization", "Bearer " + token);
    }

    private static List<Endpoint> endpoints() {
        var endpoints = new ArrayList<Endpoint>();
        cms.bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .forEach((mapping, handler) -> {
                    for (String pattern : mapping.getPatternValues()) {
                        if (pattern.startsWith("/internal/") || pattern.equals("/error")) continue;
                        assertThat(mapping.getMethodsCondition().getMethods())
                                .as("the methods of %s", pattern)
                                .isNotEmpty();
                        mapping.getMethodsCondition()
                                .getMethods()
                                .forEach(method -> endpoints.add(
                                        new Endpoint(method.name(), pattern, mapping, Guard.declared(handler))));
                    }
                });
        return endpoints;
    }
}
