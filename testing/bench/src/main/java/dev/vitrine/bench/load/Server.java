package dev.vitrine.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.local.Ports;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** A process that serves pages on loopback, and single requests to it. */
public record Server(String name, int port, long pid) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public String url() {
        return Ports.url(port);
    }

    public Page get(String path) {
        return get(path, Traffic.to(path).headers());
    }

    /** Asks until the answer is the wanted one, often enough that the wait can be timed. */
    public Page await(String path, Predicate<Page> wanted) {
        var last = new AtomicReference<Page>();
        Checks.await(
                PATIENCE, Duration.ofMillis(1), url() + path, () -> wanted.test(last.updateAndGet(_ -> get(path))));
        return requireNonNull(last.get());
    }

    /** One request of the traffic, whose answer must have the traffic's status and coding. */
    public Page sample(Traffic traffic, RandomGenerator random) {
        var headers = traffic.visitors()
                ? traffic.with("Cookie", "vitrine_visitor=" + random.nextInt(Traffic.VISITORS))
                        .headers()
                : traffic.headers();
        var page = get(traffic.path(random.nextInt(traffic.pages())), headers);
        Checks.require(
                page.status() == traffic.status(),
                "%s answered %s with %d, not %d.",
                name,
                page.path(),
                page.status(),
                traffic.status());
        Checks.require(
                page.status() != 200
                        || page.header("Content-Encoding").equals("gzip")
                                == "gzip".equals(headers.get("Accept-Encoding")),
                "%s sent %s in another coding than was asked for.",
                name,
                page.path());
        return page;
    }

    /** The share of the traffic's answers, from 0 to 1, that pass a test. */
    public double share(Traffic traffic, int samples, RandomGenerator random, Predicate<Page> test) {
        return Stream.generate(() -> sample(traffic, random))
                        .limit(samples)
                        .filter(test)
                        .count()
                / (double) samples;
    }

    private Page get(String path, Map<String, String> headers) {
        var request = HttpRequest.newBuilder(URI.create(url() + path)).timeout(PATIENCE);
        headers.forEach(request::header);
        try {
            var response = HTTP.send(request.build(), BodyHandlers.ofByteArray());
            byte[] body = response.body();
            if (body.length > 0
                    && response.headers().allValues("Content-Encoding").contains("gzip")) {
                try (var gzip = new GZIPInputStream(new ByteArrayInputStream(body))) {
                    body = gzip.readAllBytes();
                }
            }
            return new Page(path, response.statusCode(), response.headers(), new String(body, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(name + " gave no answer to " + path + ": " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
