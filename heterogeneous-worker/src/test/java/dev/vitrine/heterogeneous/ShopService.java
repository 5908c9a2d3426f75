package dev.vitrine.heterogeneous;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.vitrine.model.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The guide's service for prices and brands. */
final class ShopService {
    record Price(String amount, int rev) {}

    record Reply(int status, String body, Map<String, String> headers) {
        Reply(int status, String body) {
            this(status, body, Map.of());
        }
    }

    final Map<String, Price> prices = new ConcurrentHashMap<>();
    final Map<String, String> brands = new ConcurrentHashMap<>();
    final Queue<String> requests = new ConcurrentLinkedQueue<>();
    final Set<String> authorizations = ConcurrentHashMap.newKeySet();
    /** Given the request and the right reply, makes the one that is sent. */
    volatile BiFunction<String, Reply, Reply> fault = (_, reply) -> reply;

    private final HttpServer server;

    ShopService() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::serve);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    long requestsFor(String text) {
        return requests.stream().filter(request -> request.contains(text)).count();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String request = exchange.getRequestURI().toString();
            authorizations.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
            Reply reply = fault.apply(request, reply(exchange.getRequestURI()));
            requests.add(request);
            reply.headers().forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(reply.status(), 0);
            exchange.getResponseBody().write(reply.body().getBytes(UTF_8));
        }
    }

    private Reply reply(URI uri) {
        if (uri.getPath().equals("/prices")) {
            List<String> skus =
                    List.of(uri.getQuery().substring("skus=".length()).split(","));
            List<?> data = skus.stream()
                    .flatMap(sku -> Stream.ofNullable(prices.get(sku))
                            .map(price -> Map.of(
                                    "sku",
                                    sku,
                                    "amount",
                                    new BigDecimal(price.amount()),
                                    "rev",
                                    price.rev(),
                                    "margin",
                                    1)))
                    .toList();
            return ok(Map.of(
                    "data",
                    data,
                    "unknown",
                    skus.stream().filter(sku -> !prices.containsKey(sku)).toList()));
        }
        if (uri.getPath().equals("/brands")) {
            return ok(
                    uri.getQuery().equals("page=1")
                            ? brands.keySet().stream()
                                    .map(code -> Map.of("code", code))
                                    .toList()
                            : List.of());
        }
        String code = uri.getPath().substring("/brands/".length());
        return brands.get(code) instanceof String label ? ok(Map.of("code", code, "label", label)) : new Reply(404, "");
    }

    private static Reply ok(Object json) {
        return new Reply(200, Json.MAPPER.writeValueAsString(json));
    }
}
