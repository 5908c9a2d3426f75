package dev.vitrine.web;

import dev.vitrine.model.Json;
import dev.vitrine.model.Secret;
import java.time.Clock;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;

/** Imported by every service, beside the settings in {@code vitrine/web.yml}. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(Addresses.class)
@Import({Problems.class, Peers.class})
public class WebConfiguration {
    @Bean
    Secret secret(@Value("${vitrine.secret:}") String text) {
        return new Secret(text);
    }

    @Bean
    @ConditionalOnMissingBean
    Clock clock() {
        return Clock.systemUTC();
    }

    /** The mix-in makes a refusal's details members of the problem itself, as RFC 9457 has them. */
    @Bean
    JsonMapper jsonMapper() {
        return Json.INPUT
                .rebuild()
                .addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class)
                .build();
    }

    @Bean
    WebMvcConfigurer internalCalls(Secret secret) {
        return new WebMvcConfigurer() {
            @Override
            public void addInterceptors(InterceptorRegistry registry) {
                registry.addInterceptor(new InternalCalls(secret)).addPathPatterns("/internal/**");
            }
        };
    }
}
