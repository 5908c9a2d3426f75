package dev.vitrine.cms;

import jakarta.validation.constraints.Positive;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How publishing behaves.
 *
 * @param storeWait how long an answer waits for its change to reach the store
 * @param trials how many records a pattern is tried on
 * @param previewLife how long a preview link works
 * @param sweepRest the pause between two comparisons of the whole store with SQL
 */
@Validated
@ConfigurationProperties("vitrine.publish")
public record PublishSettings(
        @DefaultValue("2s") Duration storeWait,
        @DefaultValue("10") @Positive int trials,
        @DefaultValue("24h") @DurationMin(seconds = 1) Duration previewLife,
        @DefaultValue("10m") Duration sweepRest) {}
