package dev.vitrine.render.http;

import jakarta.validation.constraints.Positive;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/**
 * The shop port.
 *
 * @param idleTimeout how long a connection may go without being sent anything
 * @param maxAge how long caches may keep a page
 * @param newRelease for how long after a release shared caches may not keep it, so that a rollback reaches everyone
 * @param previewNetworks those, in CIDR notation, that see predeploy versions without a signed link
 */
@Validated
@ConfigurationProperties("vitrine.render")
public record ShopSettings(
        @DefaultValue("127.0.0.1") InetAddress address,
        @DefaultValue("8080") int port,
        @DefaultValue("4KB") DataSize maxUrl,
        @DefaultValue("32KB") DataSize maxHeaders,
        @DefaultValue("20000") @Positive int maxConnections,
        @DefaultValue("75s") Duration idleTimeout,
        @DefaultValue("10s") Duration maxAge,
        @DefaultValue("5m") Duration newRelease,
        @DefaultValue List<String> previewNetworks) {}
