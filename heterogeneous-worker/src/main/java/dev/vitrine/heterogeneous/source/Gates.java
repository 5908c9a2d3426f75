package dev.vitrine.heterogeneous.source;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Schema;
import dev.vitrine.catalog.Source;
import dev.vitrine.model.catalog.Upstream;
import dev.vitrine.web.Addresses;
import dev.vitrine.web.Peers;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Every source that the schema declares, and the built-in catalogue. */
@Component
class Gates implements AutoCloseable {
    private static final Duration BUILT_IN_TIMEOUT = Duration.ofSeconds(10);
    private static final int BUILT_IN_CONCURRENCY = 16;
    private static final int BUILT_IN_RATE = 10_000;

    private final Map<String, Gate> gates = new LinkedHashMap<>();

    Gates(Schema schema, Peers peers, Addresses addresses, Environment environment, Clock clock) {
        var cms = new BuiltInConnector(
                peers.client(Upstream.class, addresses.cmsUrl() + Upstream.BUILT_IN, BUILT_IN_TIMEOUT));
        gates.put(
                Source.BUILT_IN,
                new Gate(Source.BUILT_IN, cms, BUILT_IN_TIMEOUT, BUILT_IN_CONCURRENCY, BUILT_IN_RATE, clock));
        schema.sources().forEach((name, source) -> {
            UnaryOperator<String> resolve = new Variables(name, environment::getProperty);
            Connector connector = source.isSql()
                    ? new SqlConnector(name, source, resolve)
                    : new HttpConnector(name, new HttpCalls(name, source, resolve, clock));
            gates.put(name, new Gate(name, connector, source.timeout(), source.concurrency(), source.rate(), clock));
        });
    }

    Gate named(String name) {
        return requireNonNull(gates.get(name));
    }

    Collection<Gate> all() {
        return gates.values();
    }

    @Override
    public void close() {
        all().forEach(gate -> gate.connector.close());
    }
}
