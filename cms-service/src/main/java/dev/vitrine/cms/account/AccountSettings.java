package dev.vitrine.cms.account;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How people sign in.
 *
 * @param consoleUrl where people open the console, if not at {@code vitrine.cms-url}
 * @param idle how long a sign-in lasts without use
 * @param lifetime how long it lasts at most
 * @param printFirstPassword false where a launcher asks for the first password and shows it
 */
@ConfigurationProperties("vitrine.accounts")
record AccountSettings(
        @Nullable URI consoleUrl,
        @DefaultValue("8h") Duration idle,
        @DefaultValue("7d") Duration lifetime,
        @DefaultValue("true") boolean printFirstPassword) {}
