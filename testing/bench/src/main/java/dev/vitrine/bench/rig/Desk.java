package dev.vitrine.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.model.Json;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;

/** Somebody who is signed in to the console. An answer that is an error fails the benchmark. */
public final class Desk {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    private final String cms;
    private final String csrf;

    Desk(String cms, String name, String password) {
        this.cms = cms;
        String fields = "name=" + URLEncoder.encode(name, UTF_8) + "&password=" + URLEncoder.encode(password, UTF_8);
        post("/console/sign-in", token(), "application/x-www-form-urlencoded", fields);
        csrf = token();
    }

    public String get(String path) {
        return send(HttpRequest.newBuilder(URI.create(cms + path)).build());
    }

    public String post(String path, Object json) {
        return post(path, csrf, "application/json", Json.MAPPER.writeValueAsString(json));
    }

    private String post(String path, String token, String mediaType, String body) {
        return send(HttpRequest.newBuilder(URI.create(cms + path))
                .header("X-CSRF-Token", token)
                .header("Content-Type", mediaType)
                .POST(BodyPublishers.ofString(body))
                .build());
    }

    private String token() {
        return Json.MAPPER.readTree(get("/console/session")).path("csrf").asString();
    }

    private String send(HttpRequest request) {
        var answer = http.sendAsync(request, BodyHandlers.ofString()).join();
        boolean signedOut = answer.uri().getPath().endsWith("/sign-in")
                && answer.previousResponse().isPresent();
        Checks.require(
                answer.statusCode() < 300 && !signedOut,
                "%s answered %d from %s",
                request.uri(),
                answer.statusCode(),
                answer.uri());
        return answer.body();
    }
}
