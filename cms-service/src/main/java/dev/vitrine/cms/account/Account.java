package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Caller;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.backoffice.Roles;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A person. One who is {@code external} signs in at the OpenID Connect provider, and has no password. */
public record Account(
        String name,
        Roles roles,
        boolean external,
        boolean disabled,
        Instant createdAt,
        @Nullable Instant signedInAt) {
    Caller caller() {
        return new Caller(name, roles, Caller.Via.CONSOLE);
    }

    boolean administers() {
        return !disabled && roles.grant(Permission.ADMINISTER);
    }
}
