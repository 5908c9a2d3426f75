package dev.vitrine.web;

import dev.vitrine.model.Json;
import dev.vitrine.model.Secret;
import java.net.http.HttpClient;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.support.RestClientAdapter;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;

/** Makes clients for the contracts between Vitrine's own services. They carry the internal token. */
public final class Peers implements AutoCloseable {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(1))
            .build();
    private final Secret secret;

    public Peers(Secret secret) {
        this.secret = secret;
    }

    /** The timeout is for a whole call, the body of the answer included. */
    public <T> T client(Class<T> contract, String baseUrl, Duration timeout) {
        var requests = new JdkClientHttpRequestFactory(http);
        requests.setReadTimeout(timeout);
        RestClient rest = RestClient.builder()
                .baseUrl(baseUrl)
                .requestFactory(requests)
                .configureMessageConverters(
                        converters -> converters.addCustomConverter(new JacksonJsonHttpMessageConverter(Json.MAPPER)))
                .defaultHeader(HttpHeaders.AUTHORIZATION, secret.internalAuthorization())
                .build();
        return HttpServiceProxyFactory.builderFor(RestClientAdapter.create(rest))
                .build()
                .createClient(contract);
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
