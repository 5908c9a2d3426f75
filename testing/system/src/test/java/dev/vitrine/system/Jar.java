package dev.vitrine.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.cli.Api;
import dev.vitrine.testkit.Standalone;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;

/** What tests do with {@code vitrine.jar}. */
final class Jar {
    record Outcome(int status, String output) {}

    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static Standalone demo;

    private Jar() {}

    /** One running demo shop for all tests. They may add to it, and must leave the demo's own content alone. */
    static synchronized Standalone demo() {
        if (demo == null) demo = new Standalone(Map.of()).start();
        return demo;
    }

    static Api cms(Standalone vitrine) {
        return Api.from(vitrine.env(), "VITRINE_CMS_URL");
    }

    static HttpResponse<String> visit(Standalone vitrine, String path) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(vitrine.env("VITRINE_SHOP_URL") + path));
        return HTTP.send(request.build(), BodyHandlers.ofString());
    }

    /** Runs the jar to its end. */
    static Outcome run(Map<String, String> environment, String... arguments) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(Standalone.command(arguments)).redirectErrorStream(true);
        builder.environment().putAll(environment);
        var process = builder.start();
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), output);
    }
}
