package dev.vitrine.control.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Json;
import java.net.http.HttpClient;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** Posts one event, signed in the manner of Standard Webhooks. It follows no redirect. */
@Component
class Sender implements AutoCloseable {
    static final Duration TIMEOUT = Duration.ofSeconds(10);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();
    private final RestClient rest;
    private final Clock clock;

    Sender(Clock clock) {
        var requests = new JdkClientHttpRequestFactory(http);
        requests.setReadTimeout(TIMEOUT);
        this.rest = RestClient.builder().requestFactory(requests).build();
        this.clock = clock;
    }

    /** Why it failed, or null. The reason leaves out the URL, which is often a secret itself. */
    @Nullable
    String send(WebhookSettings.Receiver receiver, Event event) {
        String body = Json.MAPPER.writeValueAsString(event);
        String now = String.valueOf(clock.instant().getEpochSecond());
        try {
            HttpStatusCode status = rest.post()
                    .uri(receiver.url())
                    .contentType(MediaType.APPLICATION_JSON)
                    .header("webhook-id", event.id())
                    .header("webhook-timestamp", now)
                    .header("webhook-signature", "v1," + sign(receiver.key(), event.id() + "." + now + "." + body))
                    .body(body.getBytes(UTF_8))
                    .exchangeForRequiredValue((_, response) -> response.getStatusCode());
            return status.is2xxSuccessful() ? null : "It answered " + status.value() + ".";
        } catch (RestClientException e) {
            return "It did not answer: "
                    + NestedExceptionUtils.getMostSpecificCause(e).getClass().getSimpleName() + ".";
        }
    }

    private static String sign(byte[] key, String message) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            return Base64.getEncoder().encodeToString(mac.doFinal(message.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
