package dev.vitrine.render.page;

import dev.vitrine.store.Chore;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class PageConfiguration {
    @Bean
    Chore siteErrorsChore(SiteErrors errors) {
        return new Chore("error pages", Duration.ofMillis(250), errors::refresh);
    }
}
