package dev.vitrine.render;

import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Json;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.model.rules.SwitchValue;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Control's side of the poll, with rules that a test sets. */
final class ScriptedControl implements HttpHandler {
    static final String TOKEN = "an SRE's token";

    final List<Rules.Pin> pins = new ArrayList<>();
    final List<Rules.Gray> grays = new ArrayList<>();
    final List<PageUrl> urlTakedowns = new ArrayList<>();
    final List<String> productTakedowns = new ArrayList<>();
    final List<SwitchValue> switches = new ArrayList<>();
    volatile NodeReport report;
    volatile boolean isUp = true;

    private final Semaphore changed = new Semaphore(0);
    private volatile Rules rules = Rules.NONE;

    /** Makes the lists the next revision, and returns when the node has applied it. */
    void apply() {
        rules = new Rules(
                Rules.FORMAT,
                rules.revision() + 1,
                List.copyOf(pins),
                List.copyOf(grays),
                List.copyOf(urlTakedowns),
                List.copyOf(productTakedowns),
                List.copyOf(switches),
                Map.of(Digests.ofToken(TOKEN), "sre"));
        changed.release();
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(() -> report != null && report.revision() == rules.revision());
    }

    void clear() {
        Stream.of(pins, grays, urlTakedowns, productTakedowns, switches).forEach(List::clear);
        apply();
    }

    void set(String name, Object value) {
        switches.add(new SwitchValue(name, value, null, null));
        apply();
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (!isUp || exchange.getRequestURI().getPath().endsWith("/leave")) {
                exchange.sendResponseHeaders(isUp ? 204 : 503, -1);
                return;
            }
            report = Json.read(exchange.getRequestBody().readAllBytes(), NodeReport.class);
            if (report.revision() >= rules.revision()) {
                var _ = changed.tryAcquire(100, TimeUnit.MILLISECONDS);
            }
            byte[] body = Json.write(rules);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
