package dev.vitrine.render.read;

import jakarta.validation.constraints.Positive;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/**
 * The bounds of a node's reads.
 *
 * @param pageCache for finished pages and product records together
 * @param sharedCache for snapshots, and for records that many pages share
 * @param replicaUrl a Redis replica near this node, to read before the primary
 * @param storeDeadline how long one request may wait for Redis in all
 * @param cmsRate calls a second to the CMS
 * @param upstreamRate calls a second to fetch-now
 */
@Validated
@ConfigurationProperties("vitrine.render")
public record ReadSettings(
        @DefaultValue("64MB") DataSize pageCache,
        @DefaultValue("32MB") DataSize sharedCache,
        @DefaultValue("32MB") DataSize assetCache,
        @Nullable URI replicaUrl,
        @DefaultValue("150ms") Duration storeDeadline,
        @DefaultValue("2s") Duration originTimeout,
        @DefaultValue("200") @Positive int cmsRate,
        @DefaultValue("200") @Positive int upstreamRate) {}
