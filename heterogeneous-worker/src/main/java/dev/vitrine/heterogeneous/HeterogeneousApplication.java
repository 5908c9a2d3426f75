package dev.vitrine.heterogeneous;

import dev.vitrine.catalog.SchemaConfiguration;
import dev.vitrine.lanes.LanesConfiguration;
import dev.vitrine.store.redis.RedisConfiguration;
import dev.vitrine.web.WebConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Import;

/** Turns change messages into atoms, the unprocessed copies of upstream records. */
@SpringBootApplication
@EnableConfigurationProperties(PipelineSettings.class)
@Import({WebConfiguration.class, SchemaConfiguration.class, RedisConfiguration.class, LanesConfiguration.class})
public class HeterogeneousApplication {
    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(HeterogeneousApplication.class)
                .properties("spring.config.name=heterogeneous");
    }

    public static void main(String[] args) {
        builder().run(args);
    }
}
