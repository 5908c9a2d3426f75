package dev.vitrine.render.rules;

import jakarta.validation.constraints.Pattern;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * Who this node is in the fleet.
 *
 * @param name by default the host and port of its internal address
 * @param site the data centre or zone that it stands in
 * @param internalUrl where control reaches it, if not at the address that it listens on
 * @param folder for its local files. Each node needs its own
 */
@Validated
@ConfigurationProperties("vitrine.render")
public record NodeSettings(
        @Nullable @Pattern(regexp = "[\\w.:-]{1,100}") String name,

        @DefaultValue("default") @Pattern(regexp = "[\\w.-]{1,64}")
        String site,

        @Nullable URI internalUrl,
        @DefaultValue("data/render") Path folder) {}
