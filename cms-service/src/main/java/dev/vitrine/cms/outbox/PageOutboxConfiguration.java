package dev.vitrine.cms.outbox;

import dev.vitrine.cms.PublishSettings;
import dev.vitrine.store.Chore;
import dev.vitrine.store.Store;
import dev.vitrine.store.Writer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class PageOutboxConfiguration {
    @Bean
    PageOutbox pageOutbox(PageOutboxMapper mapper, Store store, Writer.Source truth, PublishSettings settings) {
        return new PageOutbox(mapper, new Writer(store), truth, settings.storeWait());
    }

    @Bean
    Chore pageOutboxChore(PageOutbox outbox) {
        return outbox.chore();
    }

    @Bean
    Chore heartbeat(Store store) {
        return Chore.heartbeat(store);
    }
}
