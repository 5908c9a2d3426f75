package dev.vitrine.control.fleet;

import dev.vitrine.backoffice.SqlOutages;
import dev.vitrine.control.ControlSettings;
import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.web.Peers;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * The other copies of control. They find each other in SQL, and then speak HTTP: a change and its acknowledgements
 * cross with no polling delay, and each copy still sees the whole fleet while SQL is down.
 */
@Component
class Copies {
    private static final Logger log = LoggerFactory.getLogger(Copies.class);

    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final Duration SILENCE = Duration.ofSeconds(15);
    private static final int CALLS_IN_FLIGHT = 1000;

    private final CopyMapper mapper;
    private final Peers peers;
    private final ControlSettings settings;
    private final ServerProperties server;
    private final Clock clock;
    private final Map<String, Link> others = new ConcurrentHashMap<>();
    private volatile @Nullable String own;

    Copies(CopyMapper mapper, Peers peers, ControlSettings settings, ServerProperties server, Clock clock) {
        this.mapper = mapper;
        this.peers = peers;
        this.settings = settings;
        this.server = server;
        this.clock = clock;
    }

    /** Returns at once, whatever becomes of the calls. */
    void tell(Consumer<Copy> news) {
        others.values().forEach(link -> link.send(news));
    }

    /** The copies that are running, and that this one cannot reach. */
    List<String> unreachable() {
        return others.values().stream()
                .filter(link -> link.failing)
                .map(link -> link.address)
                .toList();
    }

    @EventListener(RuleBook.Revised.class)
    void passOn() {
        tell(Copy::revised);
    }

    @EventListener
    void join(WebServerInitializedEvent started) throws UnknownHostException {
        if (started.getApplicationContext().getServerNamespace() != null) return;
        own = settings.internalUrl() instanceof URI given
                ? given.toString()
                : addressOf(started.getWebServer().getPort());
        beat();
        tell(Copy::joined);
    }

    @EventListener(ContextClosedEvent.class)
    void quit() {
        if (!(own instanceof String address)) return;
        own = null;
        try {
            mapper.remove(address, clock.instant().minus(Duration.ofDays(1)));
        } catch (RuntimeException e) {
            if (!SqlOutages.isOutage(e)) throw e;
        }
    }

    @Scheduled(fixedDelay = 2000)
    void beat() {
        if (own instanceof String address) mapper.beat(address, clock.instant());
        look();
    }

    /** A copy that still answers is kept even if SQL has not heard of it, as just after an outage. */
    void look() {
        if (!(own instanceof String address)) return;
        List<String> running = mapper.others(address, clock.instant().minus(SILENCE));
        others.values().removeIf(link -> link.failing && !running.contains(link.address));
        running.forEach(other -> others.computeIfAbsent(other, Link::new));
        tell(Copy::ping);
    }

    private String addressOf(int port) throws UnknownHostException {
        InetAddress host = server.getAddress() instanceof InetAddress bound && !bound.isAnyLocalAddress()
                ? bound
                : InetAddress.getLocalHost();
        String literal = host.getHostAddress();
        return "http://" + (literal.contains(":") ? "[" + literal + "]" : literal) + ":" + port;
    }

    private final class Link {
        private final String address;
        private final Copy copy;
        private final Semaphore room = new Semaphore(CALLS_IN_FLIGHT);
        private volatile boolean failing;

        Link(String address) {
            this.address = address;
            this.copy = peers.client(Copy.class, address, TIMEOUT);
        }

        void send(Consumer<Copy> news) {
            if (!room.tryAcquire()) return;
            Thread.startVirtualThread(() -> {
                try {
                    news.accept(copy);
                    failing = false;
                } catch (RuntimeException e) {
                    if (!failing) log.warn("The copy of control at {} does not answer: {}", address, e.toString());
                    failing = true;
                } finally {
                    room.release();
                }
            });
        }
    }
}
