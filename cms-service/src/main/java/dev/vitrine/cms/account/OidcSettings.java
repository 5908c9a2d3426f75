package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Role;
import dev.vitrine.backoffice.Roles;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The OpenID Connect provider, if there is an {@code issuer}.
 *
 * @param nameClaim names the account at a person's first sign-in
 * @param groups for each role, the values of {@code groupsClaim} that give it. Without any, roles are given in the console
 */
@ConfigurationProperties("vitrine.accounts.oidc")
record OidcSettings(
        @Nullable String issuer,
        @DefaultValue("") String clientId,
        @DefaultValue("") String clientSecret,
        @DefaultValue({"openid", "profile", "email"}) List<String> scopes,
        @DefaultValue("preferred_username") String nameClaim,
        @DefaultValue("groups") String groupsClaim,
        @DefaultValue Map<Role, List<String>> groups) {
    OidcSettings {
        if (issuer != null && (clientId.isEmpty() || clientSecret.isEmpty())) {
            throw new IllegalArgumentException(
                    "With an issuer, vitrine.accounts.oidc needs client-id and client-secret.");
        }
    }

    /** Null if roles are not the provider's to say. */
    @Nullable
    Roles roles(Collection<?> memberOf) {
        if (groups.isEmpty()) return null;
        return new Roles(groups.entrySet().stream()
                .filter(role -> !Collections.disjoint(role.getValue(), memberOf))
                .map(Map.Entry::getKey)
                .toList());
    }
}
