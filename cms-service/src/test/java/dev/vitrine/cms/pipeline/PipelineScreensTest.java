package dev.vitrine.cms.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.vitrine.backoffice.Role;
import dev.vitrine.cms.TestCms;
import dev.vitrine.cms.TestConsole;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.Pipeline;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** The screens and the guards, before a worker that has something of everything to report. */
class PipelineScreensTest {
    private static final Instant THEN = Instant.parse("2026-01-01T00:00:00Z");
    private static final Pipeline.Job JOB = new Pipeline.Job("refresh:product", THEN, 12_345, null, null);
    private static final Map<String, Object> ANSWERS = Map.of(
            "/internal/pipeline",
            new Pipeline.Status(
                    List.of(new Pipeline.LaneState(Lane.HIGH, true, 4321, 0)),
                    3,
                    1,
                    List.of(JOB),
                    List.of(new Pipeline.SourceState("prices", false, "It answered 503.")),
                    List.of(new Pipeline.Hold("db", THEN, List.of("product:7")))),
            "/internal/pipeline/failures",
            List.of(new Pipeline.Failure(THEN, "vitrine.changes.high", "<script>", "Not JSON.")),
            "/internal/pipeline/trail",
            new Pipeline.Trail(
                    "product",
                    "7",
                    List.of(new Pipeline.Message(THEN, "vitrine.changes.high", "price", false, null)),
                    List.of(new Pipeline.Copy("price", "prices", "present", THEN, THEN)),
                    new Pipeline.Copy("views", "atoms", "unknown", null, null),
                    List.of("category:1")));

    @Test
    void anyoneMayLookAndOnlyAnSreMayAct() throws IOException {
        List<String> orders = new CopyOnWriteArrayList<>();
        var worker = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", call -> {
            try (call) {
                if (call.getRequestMethod().equals("POST"))
                    orders.add(call.getRequestURI().toString());
                call.getResponseHeaders().add("Content-Type", "application/json");
                call.sendResponseHeaders(200, 0);
                call.getResponseBody()
                        .write(Json.write(
                                ANSWERS.getOrDefault(call.getRequestURI().getPath(), JOB)));
            }
        });
        worker.start();
        Map<String, String> settings = new HashMap<>(TestCms.settings(TestCms.h2()));
        settings.put(
                "vitrine.pipeline-url",
                "http://127.0.0.1:" + worker.getAddress().getPort());
        try (var cms = TestCms.start(settings)) {
            var editor = TestConsole.as(cms, Role.EDITOR);
            var sre = TestConsole.as(cms, Role.SRE);

            assertThat(editor.get("/console/pipeline").ok().text())
                    .contains("4,321", "12,345", "It answered 503.", "product:7", "&lt;script&gt;")
                    .doesNotContain("Resume", "??");
            assertThat(sre.get("/console/pipeline").ok().text())
                    .contains("Resume", "Allow the deletions")
                    .doesNotContain("??");
            assertThat(sre.get("/console/pipeline/trail?kind=product&id=7").ok().text())
                    .contains("Waiting", "Unknown", "category:1")
                    .doesNotContain("??");

            editor.post("/console/pipeline/paused", "lane", "high", "paused", "true")
                    .expect(403);
            assertThat(cms.send(HttpRequest.newBuilder(URI.create(cms.url() + "/api/pipeline/changes"))
                                    .POST(HttpRequest.BodyPublishers.ofString("{}")))
                            .status())
                    .isIn(401, 403);
            sre.post("/console/pipeline/refresh", "kind", "", "fromAtoms", "true");
            assertThat(orders).containsExactly("/internal/pipeline/rebuild");

            worker.stop(0);
            assertThat(sre.get("/console/pipeline").ok().text()).contains("does not answer");
        }
    }
}
