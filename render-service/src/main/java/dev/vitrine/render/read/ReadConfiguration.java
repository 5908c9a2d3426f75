package dev.vitrine.render.read;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Origin;
import dev.vitrine.model.rules.Switch;
import dev.vitrine.render.Threads;
import dev.vitrine.render.rules.NodeRules;
import dev.vitrine.store.Chore;
import dev.vitrine.store.Store;
import dev.vitrine.web.Addresses;
import dev.vitrine.web.Peers;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** Puts the read chains together. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(ReadSettings.class)
class ReadConfiguration {
    @Bean
    Changes changes() {
        return new Changes();
    }

    @Bean
    Shelves shelves(ReadSettings settings) {
        return new Shelves(settings);
    }

    @Bean
    @ConditionalOnProperty("vitrine.render.replica-url")
    Replica replica(ReadSettings settings, LettuceConnectionFactory primary) {
        return new Replica(requireNonNull(settings.replicaUrl()), primary);
    }

    @Bean
    Chore changeTail(Store primary, Optional<Replica> replica, Changes changes, NodeRules rules) {
        Supplier<Store> server = () ->
                tailed(replica, rules) == Tier.REPLICA ? replica.orElseThrow().store() : primary;
        return new Chore("change log", Duration.ZERO, new ChangeTail(server, changes));
    }

    /** With no replica in use the log is the primary's, even if that is switched off: it is how changes are heard of. */
    private static Tier tailed(Optional<Replica> replica, NodeRules rules) {
        return replica.isPresent() && rules.now().isOn(Switch.READ_REPLICA) ? Tier.REPLICA : Tier.PRIMARY;
    }

    @Bean
    Deadlines deadlines(ReadSettings settings, Threads threads) {
        var deadlines = new Deadlines(settings.storeDeadline());
        long tick = Deadlines.TICK.toMillis();
        var _ = threads.loops().scheduleWithFixedDelay(deadlines::tick, tick, tick, TimeUnit.MILLISECONDS);
        return deadlines;
    }

    @Bean
    ReadChain readChain(
            ReadSettings settings,
            Store primary,
            Optional<Replica> replica,
            Schema schema,
            Deadlines deadlines,
            Threads threads,
            Peers peers,
            Addresses addresses,
            Changes changes,
            NodeRules rules,
            Clock clock) {
        BiFunction<Tier, Store, Step> stored =
                (tier, store) -> new StoreStep(tier, store, schema, deadlines, threads.slowWork());
        Function<URI, Origin> origin = url -> peers.client(Origin.class, url.toString(), settings.originTimeout());
        List<Step> steps = new ArrayList<>();
        replica.ifPresent(near -> steps.add(stored.apply(Tier.REPLICA, near.store())));
        steps.add(stored.apply(Tier.PRIMARY, primary));
        steps.add(stored.apply(Tier.ATOMS, primary));
        steps.add(new OriginStep(Tier.CMS, origin.apply(addresses.cmsUrl()), settings.cmsRate(), clock));
        steps.add(new OriginStep(Tier.UPSTREAM, origin.apply(addresses.pipelineUrl()), settings.upstreamRate(), clock));
        steps.add(new OriginStep(Tier.CONTROL, origin.apply(addresses.controlUrl()), settings.cmsRate(), clock));
        return new ReadChain(steps, changes, () -> tailed(replica, rules));
    }

    @Bean
    Copies copies(
            Shelves shelves,
            ReadChain chain,
            Changes changes,
            Deadlines deadlines,
            Threads threads,
            NodeRules rules,
            Clock clock) {
        return new Copies(shelves, chain, changes, deadlines, threads.slowWork(), rules, clock);
    }
}
