package dev.vitrine.heterogeneous;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * How patient the worker is.
 *
 * @param retryDelay how long a change waits when its source is down or behind
 * @param tries how often a record is asked for while its source is behind, or answers for others and not for it
 * @param maxRecord one record of a shop's own source, as JSON
 */
@ConfigurationProperties("vitrine.pipeline")
public record PipelineSettings(
        @DefaultValue("1s") Duration retryDelay,
        @DefaultValue("60") int tries,
        @DefaultValue("1d") Duration tombstoneLife,
        @DefaultValue("1MB") DataSize maxRecord) {
    public PipelineSettings {
        if (tries < 1 || !retryDelay.isPositive() || retryDelay.compareTo(Duration.ofMinutes(1)) > 0) {
            throw new IllegalArgumentException("vitrine.pipeline.tries must be at least 1, and retry-delay 1ms to 1m.");
        }
    }
}
