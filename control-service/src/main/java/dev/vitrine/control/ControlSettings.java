package dev.vitrine.control;

import jakarta.validation.constraints.Positive;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/**
 * Control's own settings. Every node is sent the whole set at each change, which is why it has limits.
 *
 * @param internalUrl where other copies reach this one, if that is not the address that it listens on
 */
@Validated
@ConfigurationProperties("vitrine.control")
public record ControlSettings(
        @Nullable URI internalUrl,
        @DefaultValue("20000") @Positive int maxRules,
        @DefaultValue("4MB") DataSize maxRulesSize) {}
