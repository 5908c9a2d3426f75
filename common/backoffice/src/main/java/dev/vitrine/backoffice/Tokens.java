package dev.vitrine.backoffice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.vitrine.model.Digests;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;

/**
 * The API's bearer tokens. Only their hashes are stored; a token is long and random, so a fast hash will do. A token's
 * name is the caller's: controllers get it as the {@link java.security.Principal}, for history.
 */
@DependsOnDatabaseInitialization
public final class Tokens implements AuthenticationManager, InitializingBean {
    private static final String ADMINISTRATOR = "administrator";
    private static final Pattern STRONG = Pattern.compile("[!-~]{16,}");

    private final TokenMapper mapper;
    private final String configured;
    private volatile Map<String, String> held = Map.of();

    Tokens(TokenMapper mapper, @Value("${vitrine.token:}") String configured) {
        this.mapper = mapper;
        this.configured = configured;
    }

    /** A new {@code vitrine.token} replaces the administrator's old one. Without any, the stored ones go on working. */
    @Override
    public void afterPropertiesSet() {
        if (configured.isEmpty() && mapper.count() > 0) return;
        if (!STRONG.matcher(configured).matches()) {
            throw new IllegalStateException("Set VITRINE_TOKEN to the administrator's token: at least 16 random ASCII"
                    + " characters without spaces, such as the output of `openssl rand -hex 32`.");
        }
        mapper.put(ADMINISTRATOR, hash(configured));
    }

    /** Every name by its hash. Until the next call, these tokens are accepted without SQL. */
    public Map<String, String> holdAll() {
        held = mapper.all().stream().collect(toUnmodifiableMap(TokenMapper.Token::hash, TokenMapper.Token::name));
        return held;
    }

    @Override
    public Authentication authenticate(Authentication claim) {
        String hash = hash(String.valueOf(claim.getCredentials()));
        String name = held.get(hash) instanceof String known ? known : mapper.nameOf(hash);
        if (name == null) throw new BadCredentialsException("This token is not known.");
        return UsernamePasswordAuthenticationToken.authenticated(name, null, List.of());
    }

    private static String hash(String token) {
        return HexFormat.of().formatHex(Digests.sha256().digest(token.getBytes(UTF_8)));
    }
}
