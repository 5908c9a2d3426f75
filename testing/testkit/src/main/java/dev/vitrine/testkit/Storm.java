package dev.vitrine.testkit;

import dev.vitrine.local.Readiness;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes products while two copies of each worker run, repeats the messages out of order, and meanwhile kills and
 * restarts workers, Kafka and the upstream, which is the CMS's catalogue.
 *
 * @param rounds of kills. The first takes all four; each later one takes some, by the seed
 */
public record Storm(Cluster cluster, long seed, int changes, int rounds) {
    private static final List<String> VICTIMS = List.of("heterogeneous", "aggregate", "kafka", "cms");
    private static final int AT_ONCE = 100;
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /**
     * The products whose views have not come to equal their source.
     *
     * @param basicView gives the {@code basic} field of a key in the store
     */
    public List<String> run(Function<String, @Nullable String> basicView) {
        var random = new Random(seed);
        Map<String, Integer> truth = new HashMap<>();
        int steps = changes / AT_ONCE;
        CompletableFuture<?> outage = CompletableFuture.completedFuture(true);
        try (var _ = cluster.startWorkerCopies(Map.of());
                var http = HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .build()) {
            for (int step = 0, round = 0; step < steps; step++) {
                if (round < rounds && step == steps * (round + 1) / (rounds + 1)) {
                    outage.join();
                    boolean all = round++ == 0;
                    outage = restart(VICTIMS.stream()
                            .filter(_ -> all || random.nextBoolean())
                            .toList());
                }
                change(http, random, step, truth);
            }
            outage.join();
            Supplier<List<String>> wrong = () -> truth.keySet().stream()
                    .filter(id -> !isAt(truth.getOrDefault(id, 0), basicView.apply("view:{product:" + id + "}")))
                    .toList();
            // Once nothing waits, no late message can still spoil a view.
            Readiness.within(PATIENCE, () -> isIdle(http) && wrong.get().isEmpty());
            return wrong.get();
        }
    }

    private void change(HttpClient http, Random random, int step, Map<String, Integer> truth) {
        var records = new StringBuilder();
        for (int number : random.ints(0, Math.max(AT_ONCE, changes / 10))
                .distinct()
                .limit(AT_ONCE)
                .toArray()) {
            String id = "storm-" + number;
            truth.put(id, step);
            records.append("{\"id\": \"%s\", \"title\": \"Step %d\", \"price\": %d, \"stock\": %d}\n"
                    .formatted(id, step, step, step));
        }
        List<String> ids = truth.keySet().stream().sorted().toList();
        String repeats = random.ints(AT_ONCE, 0, ids.size())
                .mapToObj(at -> "{\"kind\": \"product\", \"id\": \"%s\", \"dimension\": \"%s\"}"
                        .formatted(
                                ids.get(at), List.of("base", "price", "stock").get(random.nextInt(3))))
                .collect(Collectors.joining(",", "[", "]"));
        insist(
                http,
                request("/api/catalog/product")
                        .header("Content-Type", "application/x-ndjson")
                        .PUT(HttpRequest.BodyPublishers.ofString(records.toString())));
        insist(
                http,
                request("/api/pipeline/changes?lane=" + (random.nextBoolean() ? "high" : "normal"))
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(repeats)));
    }

    private CompletableFuture<?> restart(List<String> victims) {
        victims.forEach(cluster::kill);
        return CompletableFuture.allOf(victims.stream()
                .map(name -> CompletableFuture.runAsync(() -> cluster.start(name), Thread::startVirtualThread))
                .toArray(CompletableFuture<?>[]::new));
    }

    private static boolean isAt(int step, @Nullable String view) {
        return view != null
                && Stream.of("\"Step %d\"", "\"price\":%d,", "\"stock\":%d,")
                        .allMatch(field -> view.contains(field.formatted(step)));
    }

    private boolean isIdle(HttpClient http) {
        return answer(http, request("/api/pipeline").build())
                .filter(status -> !Pattern.compile("\"(changes|atoms|later)\":[1-9]")
                        .matcher(status)
                        .find())
                .isPresent();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(cluster.env("VITRINE_CMS_URL") + path))
                .header("Authorization", "Bearer " + cluster.env("VITRINE_TOKEN"))
                .timeout(PATIENCE);
    }

    private static void insist(HttpClient http, HttpRequest.Builder request) {
        if (!Readiness.within(PATIENCE, () -> answer(http, request.build()).isPresent())) {
            throw new IllegalStateException(request.build() + " was never accepted.");
        }
    }

    private static Optional<String> answer(HttpClient http, HttpRequest request) {
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .thenApply(answer -> Optional.of(answer)
                        .filter(_ -> answer.statusCode() < 300)
                        .map(HttpResponse::body))
                .exceptionally(_ -> Optional.empty())
                .join();
    }
}
