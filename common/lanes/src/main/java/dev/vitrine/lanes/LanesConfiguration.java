package dev.vitrine.lanes;

import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;

/** Imported by the services that use Kafka, beside the settings in {@code vitrine/lanes.yml}. */
@Configuration(proxyBeanMethods = false)
public class LanesConfiguration {
    @Bean
    Lanes lanes(
            KafkaTemplate<String, byte[]> kafka,
            KafkaAdmin admin,
            @Value("${vitrine.kafka.partitions:4}") int partitions) {
        return new Lanes(kafka, admin, partitions);
    }

    @Bean
    LaneConsumers laneConsumers(Lanes lanes, ConsumerFactory<String, byte[]> consumers, List<LaneHandler> handlers) {
        return new LaneConsumers(lanes, consumers, handlers);
    }
}
