package dev.vitrine.catalog;

import dev.vitrine.templating.TemplateLimits;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.unit.DataSize;

/** The bounds on templates. The CMS and the render nodes must be given the same. */
@Configuration(proxyBeanMethods = false)
public class TemplateLimitsConfiguration {
    @Bean
    TemplateLimits templateLimits(
            @Value("${vitrine.limits.template:1MB}") DataSize source,
            @Value("${vitrine.limits.nesting:64}") int nesting,
            @Value("${vitrine.limits.rendered-page:8MB}") DataSize output,
            @Value("${vitrine.limits.render-steps:1000000}") int steps) {
        return new TemplateLimits(Math.toIntExact(source.toBytes()), nesting, Math.toIntExact(output.toBytes()), steps);
    }
}
