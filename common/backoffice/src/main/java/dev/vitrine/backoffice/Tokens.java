package dev.vitrine.backoffice;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;

/** The API's bearer tokens, each with a name and roles. Only their hashes are stored. */
@DependsOnDatabaseInitialization
public final class Tokens implements InitializingBean {
    /** Nobody created the one that {@code vitrine.token} sets. */
    public record Token(
            String name,
            Roles roles,
            @Nullable String createdBy,
            @Nullable Instant createdAt) {}

    /** The name of the token that {@code vitrine.token} sets. */
    public static final String ADMINISTRATOR = "administrator";

    private static final Pattern STRONG = Pattern.compile("[!-~]{16,}");

    private final TokenMapper mapper;
    private final String configured;
    private volatile Map<String, TokenMapper.Grant> held = Map.of();

    Tokens(TokenMapper mapper, @Value("${vitrine.token:}") String configured) {
        this.mapper = mapper;
        this.configured = configured;
    }

    /** A new {@code vitrine.token} replaces the administrator's old one. Without any, the stored ones go on working. */
    @Override
    public void afterPropertiesSet() {
        if (configured.isEmpty() && !mapper.all().isEmpty()) return;
        if (!STRONG.matcher(configured).matches()) {
            throw new IllegalStateException("Set VITRINE_TOKEN to the administrator's token: at least 16 random ASCII"
                    + " characters without spaces, such as the output of `openssl rand -hex 32`.");
        }
        mapper.put(ADMINISTRATOR, Credentials.hash(configured));
    }

    /** Null if the token is not known. */
    public @Nullable Caller caller(String token) {
        String hash = Credentials.hash(token);
        TokenMapper.Grant grant = held.get(hash) instanceof TokenMapper.Grant known ? known : mapper.grant(hash);
        return grant == null ? null : new Caller(grant.name(), grant.roles(), Caller.Via.TOKEN);
    }

    /**
     * Until the next call, every token is accepted without SQL.
     *
     * @return the names of those that have this permission, by their hashes
     */
    public Map<String, String> holdAll(Permission permission) {
        List<TokenMapper.Grant> grants = mapper.grants();
        held = grants.stream().collect(toUnmodifiableMap(TokenMapper.Grant::hash, grant -> grant));
        return grants.stream()
                .filter(grant -> grant.roles().grant(permission))
                .collect(toUnmodifiableMap(TokenMapper.Grant::hash, TokenMapper.Grant::name));
    }

    public List<Token> all() {
        return mapper.all();
    }

    public void add(Token token, String value) {
        mapper.add(token, Credentials.hash(value));
    }

    /** Whether there was one. The configured one stays: the next start would bring it back. */
    public boolean remove(String name) {
        return mapper.remove(name) > 0;
    }
}
