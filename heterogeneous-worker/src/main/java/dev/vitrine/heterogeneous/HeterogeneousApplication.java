package dev.vitrine.heterogeneous;

import dev.vitrine.catalog.SchemaConfiguration;
import dev.vitrine.lanes.LanesConfiguration;
import dev.vitrine.model.catalog.Upstream;
import dev.vitrine.store.Chore;
import dev.vitrine.store.Refill;
import dev.vitrine.store.Store;
import dev.vitrine.store.redis.RedisConfiguration;
import dev.vitrine.web.Addresses;
import dev.vitrine.web.Peers;
import dev.vitrine.web.WebConfiguration;
import java.time.Duration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** Turns change messages into atoms, the unprocessed copies of upstream records. */
@SpringBootApplication
@Import({WebConfiguration.class, SchemaConfiguration.class, RedisConfiguration.class, LanesConfiguration.class})
public class HeterogeneousApplication {
    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(HeterogeneousApplication.class)
                .properties("spring.config.name=heterogeneous");
    }

    public static void main(String[] args) {
        builder().run(args);
    }

    @Bean
    Upstream builtInCatalogue(Peers peers, Addresses addresses) {
        return peers.client(Upstream.class, addresses.cmsUrl() + Upstream.BUILT_IN, Duration.ofSeconds(10));
    }

    @Bean
    Chore refill(Store store, Refresher refresher) {
        return new Chore("refill", Duration.ofSeconds(1), new Refill(store, "catalogue", refresher::refreshAll));
    }
}
