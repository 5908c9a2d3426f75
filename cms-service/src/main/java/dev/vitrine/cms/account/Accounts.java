package dev.vitrine.cms.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.Credentials;
import dev.vitrine.backoffice.Role;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Refusal;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** People's accounts. One is disabled and never deleted, so that its name in history stays its own. */
@Component
public class Accounts {
    /** Shown once: only its hash is kept. */
    public record Password(String name, String password) {}

    private static final String FIRST = "admin";
    private static final int MIN_PASSWORD = 12;
    /** What bcrypt reads. */
    private static final int MAX_PASSWORD_BYTES = 72;

    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();
    private final AccountMapper mapper;
    private final Names names;
    private final Sessions sessions;
    private final Throttle throttle;
    private final Audit audit;
    private final Texts texts;
    private final Clock clock;

    Accounts(
            AccountMapper mapper,
            Names names,
            Sessions sessions,
            Throttle throttle,
            Audit audit,
            Texts texts,
            Clock clock) {
        this.mapper = mapper;
        this.names = names;
        this.sessions = sessions;
        this.throttle = throttle;
        this.audit = audit;
        this.texts = texts;
        this.clock = clock;
    }

    public List<Account> all() {
        return mapper.all();
    }

    public Account get(String name) {
        if (mapper.find(Names.normalise(name)) instanceof Account account) return account;
        throw Refusal.notFound(texts.get("accounts.unknown", name)).with("field", "name");
    }

    @Transactional
    public Password create(String typedName, Roles roles) {
        String name = names.claim(typedName);
        if (roles.all().isEmpty()) throw texts.invalid("roles", "accounts.roles.none");
        String password = generate();
        mapper.add(name, roles, encoder.encode(password), null, clock.instant());
        audit.record("account.create", name, roles.toString());
        return new Password(name, password);
    }

    /** Makes the first administrator, unless there has ever been an account. */
    @Transactional
    public Optional<Password> createFirst() {
        mapper.lock();
        return mapper.all().isEmpty() ? Optional.of(create(FIRST, Roles.of(Role.ADMINISTRATOR))) : Optional.empty();
    }

    /**
     * The account of someone whom the provider has named, made at their first sign-in. It is found by the provider's
     * subject alone: a name there, which people can often choose, never opens an account here.
     */
    @Transactional
    Account follow(Provider.Identity identity) {
        mapper.lock();
        Roles roles = identity.roles();
        if (mapper.findBySubject(identity.subject()) instanceof Account known) {
            if (roles != null && !roles.equals(known.roles())) {
                mapper.update(known.name(), roles, known.disabled());
                audit.record("account.roles", known.name(), known.roles() + " → " + roles);
            }
            return get(known.name());
        }
        String name = names.claim(identity.name().strip().replaceAll("[^\\p{L}\\p{M}\\p{N}._@+-]+", "-"));
        mapper.add(name, roles == null ? Roles.of() : roles, null, identity.subject(), clock.instant());
        audit.record("account.create", name, Objects.toString(roles, ""));
        return get(name);
    }

    /** What is null stays as it is. It holds from the person's next request. */
    @Transactional
    public Account change(String name, @Nullable Roles roles, @Nullable Boolean disabled) {
        mapper.lock();
        Account before = get(name);
        if (roles != null && roles.all().isEmpty() && !before.external())
            throw texts.invalid("roles", "accounts.roles.none");
        mapper.update(
                before.name(), roles == null ? before.roles() : roles, disabled == null ? before.disabled() : disabled);
        if (before.administers() && mapper.all().stream().noneMatch(Account::administers)) {
            throw Refusal.conflict(texts.get("accounts.last-administrator")).with("field", "roles");
        }
        Account after = get(name);
        if (after.disabled()) sessions.endAll(after.name());
        if (after.disabled() != before.disabled())
            audit.record(after.disabled() ? "account.disable" : "account.enable", after.name(), "");
        if (!after.roles().equals(before.roles()))
            audit.record("account.roles", after.name(), before.roles() + " → " + after.roles());
        return after;
    }

    @Transactional
    public Password resetPassword(String name) {
        Account account = get(name);
        String password = generate();
        setPassword(account, password);
        audit.record("account.reset-password", account.name(), "");
        return new Password(account.name(), password);
    }

    /** Signs the person out everywhere. */
    @Transactional
    public void changePassword(String name, String password) {
        if (password.codePointCount(0, password.length()) < MIN_PASSWORD || !fits(password)) {
            throw texts.invalid("password", "accounts.password.length", MIN_PASSWORD, MAX_PASSWORD_BYTES);
        }
        setPassword(get(name), password);
        audit.record("account.change-password", name, "");
    }

    /** The account with this name and password, if it may sign in. A wrong name takes as long as a wrong password. */
    public Optional<Account> verify(String typedName, String password, String address) {
        // The stored spelling, or each accent would have attempts of its own.
        String name = mapper.find(Names.normalise(typedName)) instanceof Account known
                ? known.name()
                : Names.normalise(typedName);
        throttle.attempt(name, address);
        if (password.isEmpty() || !fits(password)) return Optional.empty();
        String hash = mapper.passwordHash(name);
        if (hash == null) {
            var _ = encoder.encode(password);
        }
        if (hash == null || !encoder.matches(password, hash)) return Optional.empty();
        throttle.succeeded(name, address);
        return Optional.of(get(name));
    }

    private void setPassword(Account account, String password) {
        if (account.external()) throw Refusal.conflict(texts.get("accounts.password.external", account.name()));
        mapper.setPassword(account.name(), requireNonNull(encoder.encode(password)));
        sessions.endAll(account.name());
        throttle.forgive(account.name());
    }

    private static boolean fits(String password) {
        return password.getBytes(UTF_8).length <= MAX_PASSWORD_BYTES;
    }

    private static String generate() {
        return Credentials.random(10).replaceAll("(.{5})(?!$)", "$1-");
    }
}
