package dev.vitrine.standalone;

import dev.vitrine.aggregate.AggregateApplication;
import dev.vitrine.cms.CmsApplication;
import dev.vitrine.control.ControlApplication;
import dev.vitrine.heterogeneous.HeterogeneousApplication;
import dev.vitrine.local.Broker;
import dev.vitrine.local.Ports;
import dev.vitrine.local.Readiness;
import dev.vitrine.local.Wiring;
import dev.vitrine.render.RenderApplication;
import dev.vitrine.store.Store;
import dev.vitrine.store.embedded.EmbeddedStore;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

/** Starts the embedded servers, and each service in a Spring context of its own. */
final class Services {
    /** What a service's own jar has, beyond the web stack and the store. */
    enum Uses {
        SQL,
        KAFKA
    }

    private record Service(
            String name, int port, SpringApplicationBuilder builder, Map<String, String> settings, Set<Uses> uses) {}

    private static final Duration TIME_TO_BE_READY = Duration.ofMinutes(2);

    /** With H2's default write delay, a kill would lose the last commits. Its last connection closes it. */
    private static final String H2_OPTIONS =
            ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=30000";

    private final Wiring wiring;
    private final Ports ports;
    private final Servers servers;
    private final Running running;

    Services(Wiring wiring, Servers servers, Running running) {
        this.wiring = wiring;
        this.ports = wiring.ports();
        this.servers = servers;
        this.running = running;
    }

    void requireFreePorts() {
        Ports.requireFree(ports.shop(1), "the shop");
        Ports.requireFree(ports.cms(), "the CMS");
        Ports.requireFree(ports.control(), "control");
        Ports.requireFree(ports.heterogeneous(), "the heterogeneous worker");
        Ports.requireFree(ports.aggregate(), "the aggregate worker");
        Ports.requireFree(ports.render(1), "the shop's internal API");
        if (servers.embeddedKafka()) {
            Ports.requireFree(ports.kafka(), "Kafka");
            Ports.requireFree(ports.kafkaController(), "Kafka's controller");
        }
    }

    /** Returns when all are ready. */
    void start() {
        var store = servers.embeddedStore()
                ? running.add(EmbeddedStore.open(wiring.folder().part("store").resolve("store.mv")))
                : null;
        var broker = servers.embeddedKafka()
                ? running.add(Broker.start(wiring.folder().part("kafka"), ports.kafka(), ports.kafkaController()))
                : null;
        var services = services();
        services.stream()
                .map(service -> launch(service, store, broker))
                .toList()
                .forEach(CompletableFuture::join);
        for (var service : services) {
            if (!Readiness.within(TIME_TO_BE_READY, () -> Readiness.isServiceReady(service.port()))) {
                throw new IllegalStateException(
                        service.name() + " was not ready within " + TIME_TO_BE_READY.toSeconds() + " s.");
            }
        }
    }

    private List<Service> services() {
        return List.of(
                backoffice("cms", ports.cms(), CmsApplication.builder(), Set.of(Uses.SQL, Uses.KAFKA)),
                backoffice("control", ports.control(), ControlApplication.builder(), Set.of(Uses.SQL)),
                worker("heterogeneous", ports.heterogeneous(), HeterogeneousApplication.builder()),
                worker("aggregate", ports.aggregate(), AggregateApplication.builder()),
                new Service("render", ports.render(1), RenderApplication.builder(), wiring.render(1), Set.of()));
    }

    private Service backoffice(String name, int port, SpringApplicationBuilder builder, Set<Uses> uses) {
        var settings = wiring.backoffice(port);
        if (servers.embeddedSql()) {
            // Without "retry", interrupting one thread would close the file for all.
            var file = wiring.folder().part("sql").resolve("vitrine");
            settings.put("spring.datasource.url", "jdbc:h2:retry:" + file + H2_OPTIONS);
            settings.put("spring.datasource.username", "vitrine");
            settings.put("spring.datasource.password", "");
        }
        return new Service(name, port, builder, settings, uses);
    }

    private Service worker(String name, int port, SpringApplicationBuilder builder) {
        return new Service(name, port, builder, wiring.service(port), Set.of(Uses.KAFKA));
    }

    /** Services start side by side, and stop one by one with the CMS last, since the others call it. */
    private CompletableFuture<?> launch(Service service, @Nullable Store store, @Nullable Broker broker) {
        var context = CompletableFuture.supplyAsync(
                () -> run(service, store, broker), Thread.ofPlatform().name(service.name())::start);
        running.<AutoCloseable>add(() -> context.handle((started, _) -> Optional.ofNullable(started))
                .join()
                .ifPresent(ConfigurableApplicationContext::close));
        return context;
    }

    private ConfigurableApplicationContext run(Service service, @Nullable Store store, @Nullable Broker broker) {
        var settings = new HashMap<>(service.settings());
        settings.put("spring.autoconfigure.exclude", AutoConfigurations.excluded(service.uses(), store == null));
        settings.put("logging.register-shutdown-hook", "false");
        settings.put("logging.include-application-name", "false");
        if (broker != null) settings.put("spring.kafka.bootstrap-servers", broker.bootstrapServers());
        if (store != null) {
            settings.put("vitrine.store.embedded", "true");
            // A context does not close a singleton that it was handed.
            service.builder().initializers(context -> context.getBeanFactory().registerSingleton("store", store));
        }
        // As arguments they win over the environment, which may hold another Vitrine's env file.
        var arguments = settings.entrySet().stream()
                .map(setting -> "--" + setting.getKey() + "=" + setting.getValue())
                .toArray(String[]::new);
        return service.builder()
                .registerShutdownHook(false)
                .logStartupInfo(false)
                .run(arguments);
    }
}
