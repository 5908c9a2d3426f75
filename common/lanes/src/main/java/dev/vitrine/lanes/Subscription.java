package dev.vitrine.lanes;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.kafka.listener.ContainerProperties;

/**
 * Some topics that the copies of a service consume between them. Declare one as a bean. If its handler throws, the same
 * batch comes again, for as long as that lasts.
 */
public record Subscription(
        String group, ContainerProperties topics, Consumer<List<ConsumerRecord<String, byte[]>>> handler) {
    public static Subscription to(String topic, Consumer<List<ConsumerRecord<String, byte[]>>> handler) {
        return new Subscription(topic, new ContainerProperties(topic), handler);
    }

    /** A topic that appears later is noticed within seconds. */
    public static Subscription to(
            String group, Pattern topics, Consumer<List<ConsumerRecord<String, byte[]>>> handler) {
        var settings = new ContainerProperties(topics);
        settings.getKafkaConsumerProperties().setProperty("metadata.max.age.ms", "3000");
        return new Subscription(group, settings, handler);
    }
}
