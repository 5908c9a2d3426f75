package dev.vitrine.standalone;

import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.StandardEnvironment;

/** Which servers run inside this JVM: those for which Spring's usual settings give no address. */
record Servers(boolean embeddedStore, boolean embeddedSql, boolean embeddedKafka) {
    static Servers configured() {
        var settings = Binder.get(new StandardEnvironment());
        return new Servers(
                noneOf(
                        settings,
                        "spring.data.redis.url",
                        "spring.data.redis.host",
                        "spring.data.redis.sentinel.nodes",
                        "spring.data.redis.cluster.nodes"),
                noneOf(settings, "spring.datasource.url"),
                noneOf(settings, "spring.kafka.bootstrap-servers"));
    }

    private static boolean noneOf(Binder settings, String... names) {
        return Stream.of(names)
                .noneMatch(name -> settings.bind(name, String.class).isBound());
    }
}
