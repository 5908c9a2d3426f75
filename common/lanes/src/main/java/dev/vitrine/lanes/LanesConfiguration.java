package dev.vitrine.lanes;

import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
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
    Board board(Lanes lanes, ConsumerFactory<String, byte[]> consumers) {
        return new Board(lanes, consumers);
    }

    @Bean
    @Lazy
    Queues queues(Lanes lanes, KafkaAdmin admin, ConsumerFactory<String, byte[]> consumers) {
        return new Queues(lanes, admin, consumers);
    }

    @Bean
    LaneConsumers laneConsumers(
            Lanes lanes,
            Board board,
            ConsumerFactory<String, byte[]> consumers,
            List<LaneHandler> handlers,
            List<Subscription> subscriptions) {
        return new LaneConsumers(lanes, board, consumers, handlers, subscriptions);
    }
}
