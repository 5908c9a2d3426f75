package dev.vitrine.render;

import dev.vitrine.catalog.SchemaConfiguration;
import dev.vitrine.catalog.TemplateLimitsConfiguration;
import dev.vitrine.store.redis.RedisConfiguration;
import dev.vitrine.web.WebConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.annotation.Import;

/** Answers shoppers. It knows neither SQL nor Kafka, and serves what it holds when everything else is down. */
@SpringBootApplication
@Import({WebConfiguration.class, SchemaConfiguration.class, RedisConfiguration.class, TemplateLimitsConfiguration.class
})
public class RenderApplication {
    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(RenderApplication.class).properties("spring.config.name=render");
    }

    public static void main(String[] args) {
        builder().run(args);
    }
}
