package dev.vitrine.control;

import dev.vitrine.backoffice.BackofficeConfiguration;
import dev.vitrine.backoffice.SqlOutages;
import dev.vitrine.catalog.SchemaConfiguration;
import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** The control service. It needs SQL to start, and nothing else: not the CMS, Redis or Kafka. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
@Import({BackofficeConfiguration.class, SchemaConfiguration.class})
@OpenAPIDefinition(info = @Info(title = "Vitrine control", version = "1"))
public class ControlApplication {
    ControlApplication() {}

    /** Its settings have a name of their own, so that it can share a class path with the other services. */
    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(ControlApplication.class).properties("spring.config.name=control");
    }

    public static void main(String[] arguments) {
        builder().run(arguments);
    }

    /** Enough threads that no task waits for another. An outage of SQL is logged once, where the rules are followed. */
    @Bean
    ThreadPoolTaskScheduler taskScheduler() {
        var scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(8);
        scheduler.setThreadNamePrefix("control-");
        scheduler.setErrorHandler(failure -> {
            if (!SqlOutages.isOutage(failure)) {
                LoggerFactory.getLogger(ControlApplication.class).error("A repeated task failed.", failure);
            }
        });
        return scheduler;
    }
}
