package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.Credentials;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.backoffice.Tokens;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Refusal;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Issues and revokes the API's tokens. */
@Component
public class ApiTokens {
    /** Shown once: only its hash is kept. */
    public record Issued(String name, String token) {}

    private final Tokens tokens;
    private final Names names;
    private final Audit audit;
    private final Texts texts;
    private final Clock clock;

    ApiTokens(Tokens tokens, Names names, Audit audit, Texts texts, Clock clock) {
        this.tokens = tokens;
        this.names = names;
        this.audit = audit;
        this.texts = texts;
        this.clock = clock;
    }

    public List<Tokens.Token> all() {
        return tokens.all();
    }

    @Transactional
    public Issued issue(String typedName, Roles roles, String by) {
        String name = names.claim(typedName);
        if (roles.all().isEmpty()) throw texts.invalid("roles", "accounts.roles.none");
        String token = "vit_" + Credentials.random(24);
        tokens.add(new Tokens.Token(name, roles, by, clock.instant()), token);
        audit.record("token.create", name, roles.toString());
        return new Issued(name, token);
    }

    @Transactional
    public void revoke(String typedName) {
        String name = Names.normalise(typedName);
        if (name.equals(Tokens.ADMINISTRATOR)) throw Refusal.conflict(texts.get("tokens.configured"));
        if (!tokens.remove(name)) throw Refusal.notFound(texts.get("tokens.unknown", name));
        audit.record("token.revoke", name, "");
    }
}
