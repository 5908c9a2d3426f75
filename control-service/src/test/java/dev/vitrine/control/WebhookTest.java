package dev.vitrine.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import dev.vitrine.local.Ports;
import dev.vitrine.model.Json;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.NodeReport.Count;
import dev.vitrine.testkit.SqlServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebhookTest {
    private static final byte[] KEY = "thirty-two bytes for one receiver".getBytes(UTF_8);

    private record Call(Headers headers, String body) {}

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eventsWaitForTheReceiverAndArriveOnceInOrderAndSigned(boolean onMariaDb) throws Exception {
        var status = new AtomicInteger(500);
        List<Call> taken = new CopyOnWriteArrayList<>();
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            try (exchange) {
                int answer = status.get();
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                if (answer == 204) taken.add(new Call(exchange.getRequestHeaders(), body));
                exchange.sendResponseHeaders(answer, -1);
            }
        });
        receiver.start();
        SqlServer.Database database = onMariaDb ? SqlServer.shared().newDatabase() : TestControl.h2();
        String[] settings = {
            "vitrine.control.webhooks.ops.url="
                    + Ports.url(receiver.getAddress().getPort()),
            "vitrine.control.webhooks.ops.secret=whsec_" + Base64.getEncoder().encodeToString(KEY)
        };
        try (var control = new TestControl(database, settings);
                var _ = onMariaDb ? new TestControl(database, settings) : null;
                var node = new ScriptedNode("a", control)) {
            var site = new Site(control.sql());
            control.put("/api/takedowns?product=7", "{'reason': 'rappel à tous'}")
                    .ok();
            await().until(() ->
                    control.get("/api/webhooks").at("/0/lastError").asString("").equals("It answered 500."));
            status.set(204);
            TestControl.skip(Duration.ofSeconds(2));
            await().until(() -> taken.size() == 1);

            site.release("/sale");
            Version gray = site.gray("/sale");
            control.put("/api/gray?url=/sale", "{'percent': 10}").ok();
            node.saw("/sale", gray, new Count(10, 10), new Count(90, 0));
            await().until(() -> taken.size() >= 4);
            control.delete("/api/takedowns?product=7").ok();
            await().until(() ->
                    control.get("/api/webhooks").at("/0/waitingSince").isNull());
        } finally {
            receiver.stop(0);
        }

        assertThat(taken)
                .extracting(
                        call -> Json.MAPPER.readTree(call.body()).get("type").asString())
                .containsExactly(
                        "takedown.set", "page.published", "page.published", "gray.aborted", "takedown.removed");
        Call call = taken.getFirst();
        assertThat(Json.MAPPER.readTree(call.body()).get("data").toString())
                .isEqualTo("{\"product\":\"7\",\"by\":\"administrator\",\"reason\":\"rappel à tous\"}");
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(KEY, "HmacSHA256"));
        String signed = String.join(
                ".", call.headers().getFirst("webhook-id"), call.headers().getFirst("webhook-timestamp"), call.body());
        assertThat(call.headers().getFirst("webhook-signature"))
                .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
    }

    @Test
    void aWeakSecretStopsTheStart() {
        assertThatThrownBy(() -> new TestControl(
                        TestControl.h2(),
                        "vitrine.control.webhooks.ops.url=" + Ports.url(Ports.free()),
                        "vitrine.control.webhooks.ops.secret=abcd"))
                .rootCause()
                .hasMessageContaining("openssl rand");
    }
}
