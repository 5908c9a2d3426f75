package dev.vitrine.cms.account;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import dev.vitrine.backoffice.Credentials;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Refusal;
import dev.vitrine.web.Addresses;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * The OpenID Connect code flow, with PKCE. The provider is asked for its addresses and keys at each sign-in, so the CMS
 * starts without it, and a change of keys needs nothing.
 */
@Component("provider")
public final class Provider {
    /** What must be the same when the browser comes back. */
    record Visit(String state, String nonce, String verifier, String next, Instant expires) {}

    /** {@code roles} is null if they are not the provider's to say. */
    record Identity(String subject, String name, @Nullable Roles roles) {}

    private static final Logger log = LoggerFactory.getLogger(Provider.class);
    private static final int TIMEOUT_MS = 5000;
    private static final int MAX_KEYS_BYTES = 1 << 20;

    private final OidcSettings settings;
    private final URI callback;
    private final Texts texts;

    Provider(OidcSettings settings, AccountSettings accounts, Addresses addresses, Texts texts) {
        this.settings = settings;
        this.callback = Objects.requireNonNullElse(accounts.consoleUrl(), addresses.cmsUrl())
                .resolve("/console/oidc/callback");
        this.texts = texts;
    }

    public boolean isConfigured() {
        return settings.issuer() != null;
    }

    URI entrance(Visit visit) {
        var scope = new Scope(settings.scopes().toArray(String[]::new));
        scope.add("openid");
        return new AuthenticationRequest.Builder(ResponseType.CODE, scope, new ClientID(settings.clientId()), callback)
                .endpointURI(metadata().getAuthorizationEndpointURI())
                .state(new State(visit.state()))
                .nonce(new Nonce(visit.nonce()))
                .codeChallenge(new CodeVerifier(visit.verifier()), CodeChallengeMethod.S256)
                .build()
                .toURI();
    }

    Identity identify(Visit visit, String code) {
        IDTokenClaimsSet claims;
        try {
            claims = redeem(metadata(), visit, code);
        } catch (IOException e) {
            throw down(e);
        } catch (GeneralException | BadJOSEException | JOSEException e) {
            log.warn("A sign-in at the identity provider was refused: {}", e.getMessage());
            throw new Refusal(HttpStatus.FORBIDDEN, texts.get("oidc.refused"));
        }
        String subject = claims.getSubject().getValue();
        String name = Stream.of(settings.nameClaim(), "email")
                .map(claims::getStringClaim)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(subject);
        Object groups = claims.getClaim(settings.groupsClaim());
        return new Identity(
                Credentials.hash(claims.getIssuer() + "\n" + subject),
                name,
                settings.roles(
                        groups instanceof Collection<?> several
                                ? several
                                : Stream.ofNullable(groups).toList()));
    }

    private IDTokenClaimsSet redeem(OIDCProviderMetadata provider, Visit visit, String code)
            throws IOException, GeneralException, BadJOSEException, JOSEException {
        var client = new ClientID(settings.clientId());
        var grant =
                new AuthorizationCodeGrant(new AuthorizationCode(code), callback, new CodeVerifier(visit.verifier()));
        var request = new TokenRequest.Builder(
                        provider.getTokenEndpointURI(),
                        new ClientSecretBasic(client, new Secret(settings.clientSecret())),
                        grant)
                .build()
                .toHTTPRequest();
        request.setConnectTimeout(TIMEOUT_MS);
        request.setReadTimeout(TIMEOUT_MS);
        var answer = OIDCTokenResponseParser.parse(request.send());
        if (!(answer instanceof OIDCTokenResponse tokens)
                || tokens.getOIDCTokens().getIDToken() == null) {
            throw new GeneralException(
                    answer.indicatesSuccess()
                            ? "It gave no ID token."
                            : "It said " + answer.toErrorResponse().getErrorObject());
        }
        var keys = JWKSourceBuilder.create(
                        provider.getJWKSetURI().toURL(),
                        new DefaultResourceRetriever(TIMEOUT_MS, TIMEOUT_MS, MAX_KEYS_BYTES))
                .refreshAheadCache(false)
                .build();
        return new IDTokenValidator(
                        provider.getIssuer(),
                        client,
                        new JWSVerificationKeySelector<>(JWSAlgorithm.Family.SIGNATURE, keys),
                        null)
                .validate(tokens.getOIDCTokens().getIDToken(), new Nonce(visit.nonce()));
    }

    private OIDCProviderMetadata metadata() {
        if (!(settings.issuer() instanceof String issuer)) throw Refusal.notFound(texts.get("oidc.none"));
        try {
            return OIDCProviderMetadata.resolve(new Issuer(issuer), TIMEOUT_MS, TIMEOUT_MS);
        } catch (IOException | GeneralException e) {
            throw down(e);
        }
    }

    private Refusal down(Exception cause) {
        log.warn("The identity provider {} cannot be used: {}", settings.issuer(), cause.toString());
        return Refusal.unavailable(texts.get("oidc.down"));
    }
}
