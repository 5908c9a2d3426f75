package dev.vitrine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Json;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.web.util.UriUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** One service's public API, called with a token. */
public final class Api implements AutoCloseable {
    private static final String TOKEN = "VITRINE_TOKEN";
    private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(10);
    private static final Duration TIME_TO_ANSWER = Duration.ofMinutes(10);

    private final String url;
    private final String token;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIME_TO_CONNECT)
            .build();

    public Api(String url, String token) {
        this.url = url.replaceFirst("/+$", "");
        this.token = token;
    }

    /** The service whose address is in the variable {@code urlVariable}, such as {@code VITRINE_CMS_URL}. */
    public static Api from(Map<String, String> environment, String urlVariable) {
        var url = variable(environment, urlVariable);
        if (!isWebAddress(url)) {
            throw new CommandFailure(urlVariable + " must be an http:// or https:// address, not '" + url + "'.");
        }
        var token = variable(environment, TOKEN);
        // Checked here because the HTTP client's own complaint would print the token.
        if (!token.matches("[!-~]+")) throw new CommandFailure(TOKEN + " holds characters that no token has.");
        return new Api(url, token);
    }

    /** Escapes text for a query, or for one segment of a path. */
    public static String escape(String text) {
        return UriUtils.encode(text, UTF_8);
    }

    public JsonNode get(String path) {
        return send(request(path));
    }

    public JsonNode sendJson(String method, String path, Object body) {
        return send(method, path, "application/json", BodyPublishers.ofByteArray(Json.write(body)));
    }

    /** Gives the answer, or throws {@link Refused} if the service finds the request wrong. */
    public JsonNode send(String method, String path, String mediaType, BodyPublisher body) {
        return send(request(path).header("Content-Type", mediaType).method(method, body));
    }

    @Override
    public void close() {
        http.close();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url + path))
                .header("Authorization", "Bearer " + token)
                .timeout(TIME_TO_ANSWER);
    }

    private JsonNode send(HttpRequest.Builder request) {
        try {
            return read(http.send(request.build(), BodyHandlers.ofByteArray()));
        } catch (IOException e) {
            throw new CommandFailure("No answer from " + url + " (" + e + "). Is Vitrine running there?");
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CommandFailure("Interrupted while waiting for " + url + ".");
        }
    }

    private JsonNode read(HttpResponse<byte[]> response) {
        int status = response.statusCode();
        boolean isJson =
                response.headers().firstValue("Content-Type").orElse("").contains("json");
        var body = isJson ? Json.MAPPER.readTree(response.body()) : MissingNode.getInstance();
        if (status / 100 == 2) return body;
        if (status == HttpStatus.UNAUTHORIZED.value()) {
            throw new CommandFailure(url + " does not accept the token in " + TOKEN + ".");
        }
        throw new Refused(
                status,
                body.path("detail").asString(response.uri() + " answered with status " + status + "."),
                body.path("line").asInt(0),
                body.path("column").asInt(0));
    }

    private static String variable(Map<String, String> environment, String name) {
        var value = environment.getOrDefault(name, "").strip();
        if (value.isEmpty()) {
            throw new CommandFailure(name + " is not set. A running Vitrine keeps it in its data folder:"
                    + " set -a; . data/env; set +a");
        }
        return value;
    }

    private static boolean isWebAddress(String text) {
        try {
            return text.matches("https?://.*") && new URI(text).getHost() != null;
        } catch (URISyntaxException _) {
            return false;
        }
    }
}
