package dev.vitrine.cms;

import dev.vitrine.backoffice.BackofficeConfiguration;
import dev.vitrine.catalog.SchemaConfiguration;
import dev.vitrine.catalog.TemplateLimitsConfiguration;
import dev.vitrine.lanes.LanesConfiguration;
import dev.vitrine.store.redis.RedisConfiguration;
import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;

/** The CMS. It needs SQL to start; Redis and Kafka may come later. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import({
    BackofficeConfiguration.class,
    SchemaConfiguration.class,
    TemplateLimitsConfiguration.class,
    RedisConfiguration.class,
    LanesConfiguration.class
})
@OpenAPIDefinition(info = @Info(title = "Vitrine CMS", version = "1"))
public class CmsApplication {
    CmsApplication() {}

    /** Its settings have a name of their own, so that it can share a class path with the other services. */
    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(CmsApplication.class).properties("spring.config.name=cms");
    }

    public static void main(String[] arguments) {
        builder().run(arguments);
    }
}
