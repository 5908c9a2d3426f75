package dev.vitrine.aggregate;

import dev.vitrine.catalog.SchemaConfiguration;
import dev.vitrine.lanes.LanesConfiguration;
import dev.vitrine.store.Chore;
import dev.vitrine.store.Store;
import dev.vitrine.store.redis.RedisConfiguration;
import dev.vitrine.web.WebConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** Turns atoms into views: what a page needs in one read. */
@SpringBootApplication
@Import({WebConfiguration.class, SchemaConfiguration.class, RedisConfiguration.class, LanesConfiguration.class})
public class AggregateApplication {
    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(AggregateApplication.class).properties("spring.config.name=aggregate");
    }

    public static void main(String[] args) {
        builder().run(args);
    }

    @Bean
    Chore heartbeat(Store store) {
        return Chore.heartbeat(store);
    }
}
