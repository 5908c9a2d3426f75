package dev.vitrine.control;

import com.sun.net.httpserver.HttpServer;
import dev.vitrine.catalog.Schema;
import dev.vitrine.local.Ports;
import dev.vitrine.model.Json;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Explainer.Explanation;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.NodeReport.Count;
import dev.vitrine.model.rules.NodeReport.GrayCount;
import dev.vitrine.model.rules.RulePoll;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.model.rules.SwitchValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.springframework.web.client.RestClientException;

/** Speaks to control as a render node does, and says what a test tells it to. */
final class ScriptedNode implements AutoCloseable {
    private static final String SCHEMA = Schema.standard().digest();

    final String name;
    volatile Rules rules = Rules.NONE;
    volatile boolean applies = true;
    volatile String schema = SCHEMA;
    volatile List<SwitchValue> overrides = List.of();
    volatile List<NodeReport.VersionCount> hottest = List.of();

    /** Is given the query. */
    volatile Function<String, Explanation> explainer = _ -> explanation("/", "current", Map.of(), null);

    private final Instant startedAt = TestControl.CLOCK.instant();
    private final Map<PageUrl, GrayCount> grays = new ConcurrentHashMap<>();
    private final RulePoll control;
    private final HttpServer internal;
    private volatile boolean running = true;

    /** Returns once control has heard that it has the rules. */
    ScriptedNode(String name, TestControl polled) {
        this.name = name;
        this.control = polled.internal(RulePoll.class);
        this.internal = serve();
        rules = control.poll(report(), false);
        control.poll(report(), false);
        Thread.startVirtualThread(this::follow);
    }

    Explanation explanation(String page, String rule, Map<String, Version> held, Double grayPercent) {
        return new Explanation(
                name,
                "default",
                rules.revision(),
                200,
                PageUrl.parse(page),
                "1",
                rule,
                "memory",
                false,
                List.of(),
                held,
                grayPercent,
                null);
    }

    /** Adds to its totals for a gray, and reports them. */
    void saw(String url, Version snapshot, Count gray, Count release) {
        control.poll(report(), false);
        grays.merge(
                PageUrl.parse(url),
                new GrayCount(PageUrl.parse(url), snapshot, gray, release, "line 3: no price"),
                (old, more) -> new GrayCount(
                        old.url(),
                        snapshot,
                        old.gray().plus(gray),
                        old.release().plus(release),
                        more.lastFailure()));
        control.poll(report(), false);
    }

    void crash() {
        running = false;
        internal.stop(0);
    }

    @Override
    public void close() {
        crash();
        control.leave(name);
    }

    private void follow() {
        while (running) {
            try {
                if (control.poll(report(), true) instanceof Rules next) {
                    if (applies) rules = next;
                    else LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
                }
            } catch (RestClientException _) {
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
        }
    }

    private NodeReport report() {
        URI address = URI.create(Ports.url(internal.getAddress().getPort()));
        return new NodeReport(
                name,
                "default",
                address,
                startedAt,
                rules.revision(),
                true,
                List.of(),
                schema,
                overrides,
                hottest,
                List.copyOf(grays.values()));
    }

    private HttpServer serve() {
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
            server.createContext("/internal/explain", exchange -> {
                try (exchange) {
                    byte[] json =
                            Json.write(explainer.apply(exchange.getRequestURI().getQuery()));
                    exchange.getResponseHeaders().add("Content-Type", "application/json");
                    exchange.sendResponseHeaders(200, json.length);
                    exchange.getResponseBody().write(json);
                }
            });
            server.start();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
