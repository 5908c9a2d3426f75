package dev.vitrine.cms.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** An OpenID Connect provider on loopback. It checks the client's secret and PKCE, and takes each code once. */
final class MockProvider implements AutoCloseable {
    private record Grant(String challenge, String idToken) {}

    static final String CLIENT = "vitrine";
    static final String SECRET = "the-clients-secret";

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Map<String, Grant> grants = new ConcurrentHashMap<>();
    final ECKey key = newKey();

    MockProvider() throws IOException, JOSEException {
        server.createContext(
                "/.well-known/openid-configuration",
                call -> answer(
                        call,
                        200,
                        Map.of(
                                "issuer",
                                issuer(),
                                "authorization_endpoint",
                                issuer() + "/authorize",
                                "token_endpoint",
                                issuer() + "/token",
                                "jwks_uri",
                                issuer() + "/keys",
                                "subject_types_supported",
                                List.of("public"))));
        server.createContext("/keys", call -> answer(call, 200, new JWKSet(key).toJSONObject()));
        server.createContext("/token", this::redeem);
        server.start();
    }

    static ECKey newKey() throws JOSEException {
        return new ECKeyGenerator(Curve.P_256).generate();
    }

    String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Signs someone in who was sent to this address, and gives the path that they are sent back to. */
    String authorise(String address, Map<String, Object> claims, ECKey signedWith) throws JOSEException {
        var query = URLUtils.parseParameters(URI.create(address).getRawQuery());
        long now = Instant.now().getEpochSecond();
        var all = new HashMap<String, Object>(Map.of(
                "iss",
                issuer(),
                "aud",
                CLIENT,
                "iat",
                now,
                "exp",
                now + 600,
                "nonce",
                query.get("nonce").getFirst()));
        all.putAll(claims);
        var token = new JWSObject(new JWSHeader(JWSAlgorithm.ES256), new Payload(all));
        token.sign(new ECDSASigner(signedWith));
        String code = UUID.randomUUID().toString();
        grants.put(code, new Grant(query.get("code_challenge").getFirst(), token.serialize()));
        return URI.create(query.get("redirect_uri").getFirst()).getPath() + "?code=" + code + "&state="
                + query.get("state").getFirst();
    }

    private void redeem(HttpExchange call) throws IOException {
        var form = URLUtils.parseParameters(new String(call.getRequestBody().readAllBytes(), UTF_8));
        Grant grant = grants.remove(form.get("code").getFirst());
        String challenge = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Digests.sha256()
                        .digest(form.get("code_verifier").getFirst().getBytes(UTF_8)));
        String client = "Basic " + Base64.getEncoder().encodeToString((CLIENT + ":" + SECRET).getBytes(UTF_8));
        if (grant != null
                && grant.challenge.equals(challenge)
                && client.equals(call.getRequestHeaders().getFirst("Authorization"))) {
            answer(call, 200, Map.of("access_token", "unused", "token_type", "Bearer", "id_token", grant.idToken));
        } else {
            answer(call, 400, Map.of("error", "invalid_grant"));
        }
    }

    private static void answer(HttpExchange call, int status, Object body) throws IOException {
        try (call) {
            call.getResponseHeaders().set("Content-Type", "application/json");
            call.sendResponseHeaders(status, 0);
            call.getResponseBody().write(Json.write(body));
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
