package dev.vitrine.cms.origin;

import dev.vitrine.cms.PublishSettings;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.store.Chore;
import dev.vitrine.store.Store;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class RepairConfiguration {
    @Bean
    Chore reconciler(Store store, Truth truth, RouteList routes, PageOutbox outbox) {
        return new Chore("reconciler", Duration.ofSeconds(1), new Reconciler(store, truth, routes, outbox));
    }

    @Bean
    Chore sweep(Store store, Truth truth, PageOutbox outbox, PublishSettings settings) {
        return new Chore("sweep", Duration.ofMillis(250), new Sweep(store, truth, outbox, settings.sweepRest()));
    }
}
