package dev.vitrine.cms.operations;

import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.Caller;
import dev.vitrine.backoffice.Delegations;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.web.Addresses;
import java.net.http.HttpClient;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClient;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * Control's API, called as the person or token that made the present request, so that control decides what they may do
 * and records their name. Its problems become refusals. A path is a URI template: {@code /api/gray?url={url}}.
 */
@Component
public final class Control implements AutoCloseable {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(1))
            .build();
    private final RestClient rest;
    private final Delegations delegations;
    private final Texts texts;

    Control(Addresses addresses, Delegations delegations, Texts texts) {
        var requests = new JdkClientHttpRequestFactory(http);
        requests.setReadTimeout(Duration.ofSeconds(8));
        this.rest = RestClient.builder()
                .baseUrl(addresses.controlUrl().toString())
                .requestFactory(requests)
                .build();
        this.delegations = delegations;
        this.texts = texts;
    }

    public JsonNode get(String path, Object... variables) {
        return send(HttpMethod.GET, path, null, variables);
    }

    public JsonNode send(HttpMethod method, String path, @Nullable Object body, Object... variables) {
        var request = rest.method(method)
                .uri(path, variables)
                .header(HttpHeaders.AUTHORIZATION, delegations.authorization(requireNonNull(Caller.current())));
        if (body != null) request.contentType(MediaType.APPLICATION_JSON).body(Json.MAPPER.writeValueAsBytes(body));
        try {
            return request.exchangeForRequiredValue((_, response) -> {
                JsonNode answer = Json.MAPPER.readTree(response.getBody());
                if (response.getStatusCode().isError())
                    throw refusal(response.getStatusCode().value(), answer);
                return answer;
            });
        } catch (ResourceAccessException | JacksonException e) {
            throw Refusal.unavailable(texts.get("shell.control-down"));
        }
    }

    private Refusal refusal(int code, JsonNode problem) {
        // The person is signed in here: a 401 is between the services.
        HttpStatus status =
                code != HttpStatus.UNAUTHORIZED.value() && HttpStatus.resolve(code) instanceof HttpStatus same
                        ? same
                        : HttpStatus.BAD_GATEWAY;
        var refusal = new Refusal(status, problem.path("detail").asString(texts.get("shell.control-down")));
        if (problem.has("roles"))
            refusal.with(
                    "roles",
                    problem.get("roles").valueStream().map(JsonNode::asString).toList());
        return refusal;
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
