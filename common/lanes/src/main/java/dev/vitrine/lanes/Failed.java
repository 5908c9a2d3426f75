package dev.vitrine.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import java.util.Arrays;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;

/**
 * A message that was set aside.
 *
 * @param topic where it came from
 */
@SuppressWarnings("ArrayRecordComponent")
public record Failed(String topic, byte[] message, String cause) {
    static final String CAUSE_HEADER = "vitrine-cause";
    private static final String TOPIC_HEADER = "vitrine-topic";
    private static final int MAX_CAUSE = 1000;
    /** Leaves room for the headers under Kafka's limit of 1 MiB. */
    private static final int MAX_BYTES = 900_000;

    public static Failed of(ConsumerRecord<String, byte[]> message, String cause) {
        return new Failed(message.topic(), message.value() == null ? new byte[0] : message.value(), cause);
    }

    public static Failed of(Lane lane, Change change, String cause) {
        return new Failed(Topic.CHANGES.in(lane), Json.write(change.afresh()), cause);
    }

    /** From a message of the failure topic. */
    public static Failed read(ConsumerRecord<String, byte[]> failure) {
        return new Failed(header(failure, TOPIC_HEADER), of(failure, "").message, header(failure, CAUSE_HEADER));
    }

    ProducerRecord<String, byte[]> toMessage() {
        var failure = new ProducerRecord<String, byte[]>(
                Topic.FAILURES, Arrays.copyOf(message, Math.min(message.length, MAX_BYTES)));
        failure.headers()
                .add(
                        CAUSE_HEADER,
                        cause.substring(0, Math.min(cause.length(), MAX_CAUSE)).getBytes(UTF_8))
                .add(TOPIC_HEADER, topic.getBytes(UTF_8));
        return failure;
    }

    private static String header(ConsumerRecord<String, byte[]> failure, String name) {
        return failure.headers().lastHeader(name) instanceof Header header ? new String(header.value(), UTF_8) : "";
    }
}
