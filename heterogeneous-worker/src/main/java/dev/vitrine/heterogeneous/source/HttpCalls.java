package dev.vitrine.heterogeneous.source;

import dev.vitrine.catalog.Source;
import dev.vitrine.model.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Requests to one of a shop's services. They carry that source's headers alone, and follow no redirect. */
final class HttpCalls implements AutoCloseable {
    private static final int MAX_ANSWER_BYTES = 8 << 20;
    private static final Duration MAX_RETRY_AFTER = Duration.ofMinutes(10);

    private final HttpClient http;
    private final HttpRequest.Builder template = HttpRequest.newBuilder().header("Accept", "application/json");
    private final String base;
    private final Duration timeout;
    private final Clock clock;

    HttpCalls(String name, Source source, UnaryOperator<String> resolve, Clock clock) {
        this.base = resolve.apply(source.address()).replaceAll("/+$", "");
        this.timeout = source.timeout();
        this.clock = clock;
        Map<String, String> headers = new HashMap<>(source.headers());
        headers.replaceAll((_, value) -> resolve.apply(value));
        try {
            template.uri(URI.create(base));
            headers.forEach(template::setHeader);
        } catch (IllegalArgumentException _) {
            // The cause would quote a secret.
            throw new IllegalArgumentException(
                    "The source " + name + " has a URL or a header that HTTP does not allow.");
        }
        this.http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(timeout)
                .build();
    }

    /** The parsed answer, or empty for "not found". With a body it is a POST. */
    Optional<Object> json(String path, @Nullable Object body) {
        HttpRequest.Builder request = template.copy().uri(URI.create(base + path));
        if (body != null) {
            request.setHeader("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(body)));
        }
        HttpResponse<byte[]> response = send(request.build());
        int status = response.statusCode();
        if (status == 404 || status == 410) return Optional.empty();
        if (status != 200) throw failure(response);
        try {
            Object json = Json.INPUT.readValue(response.body(), Object.class);
            if (json == null) throw SourceFailure.ofRecord("answered null");
            return Optional.of(json);
        } catch (JacksonException e) {
            throw SourceFailure.ofRequest("answered 200 with something that is not JSON: " + e.getOriginalMessage());
        }
    }

    /** The timeout covers the body too. */
    private HttpResponse<byte[]> send(HttpRequest request) {
        var call = http.sendAsync(
                request, HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofByteArray(), MAX_ANSWER_BYTES));
        try {
            return call.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            // The JDK has no type of its own for this.
            throw String.valueOf(e.getMessage()).contains("exceeds capacity")
                    ? SourceFailure.ofRecord("answered with more than %,d bytes".formatted(MAX_ANSWER_BYTES))
                    : SourceFailure.of(e);
        } catch (TimeoutException _) {
            throw SourceFailure.ofSource("did not answer within " + timeout.toMillis() + " ms");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw SourceFailure.of(e);
        } finally {
            call.cancel(true);
        }
    }

    private SourceFailure failure(HttpResponse<byte[]> response) {
        int status = response.statusCode();
        Duration wait = response.headers()
                .firstValue("Retry-After")
                .map(this::retryAfter)
                .orElse(Duration.ZERO);
        boolean whole = wait.isPositive() || status == 401 || status == 429 || status > 501;
        return new SourceFailure(
                whole ? SourceFailure.Scope.SOURCE : SourceFailure.Scope.REQUEST,
                "answered " + status,
                wait.compareTo(MAX_RETRY_AFTER) > 0 ? MAX_RETRY_AFTER : wait);
    }

    private Duration retryAfter(String header) {
        if (header.matches("\\d{1,9}")) return Duration.ofSeconds(Long.parseLong(header));
        try {
            return Duration.between(
                    clock.instant(),
                    ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant());
        } catch (DateTimeParseException _) {
            return Duration.ZERO;
        }
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
