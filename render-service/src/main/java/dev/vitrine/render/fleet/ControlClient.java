package dev.vitrine.render.fleet;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Schema;
import dev.vitrine.model.Causes;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.RulePoll;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.render.page.Views;
import dev.vitrine.render.read.Changes;
import dev.vitrine.render.read.ReadChain;
import dev.vitrine.render.rules.NodeRules;
import dev.vitrine.store.Chore;
import dev.vitrine.web.Addresses;
import dev.vitrine.web.Peers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Long-polls control for the rules. Each poll is also this node's heartbeat, and its receipt for the last set. */
@Component
final class ControlClient implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(ControlClient.class);
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final RulePoll control;
    private final NodeRules rules;
    private final NodeIdentity identity;
    private final ReadChain chain;
    private final Changes changes;
    private final Views views;
    private final String schema;
    private final Instant startedAt;
    private final Chore polls = new Chore("poll of control", Duration.ZERO, () -> poll(true));

    ControlClient(
            Peers peers,
            Addresses addresses,
            NodeRules rules,
            NodeIdentity identity,
            ReadChain chain,
            Changes changes,
            Views views,
            Schema schema,
            Clock clock) {
        this.control = peers.client(RulePoll.class, addresses.controlUrl().toString(), RulePoll.HOLD.plus(GRACE));
        this.rules = rules;
        this.identity = identity;
        this.chain = chain;
        this.changes = changes;
        this.views = views;
        this.schema = requireNonNull(schema.digest());
        this.startedAt = clock.instant();
    }

    private void poll(boolean wait) {
        rules.ensureSaved();
        Rules held = rules.now().rules();
        var report = new NodeReport(
                identity.name(),
                identity.site(),
                identity.address(),
                startedAt,
                held.revision(),
                changes.isLive(),
                chain.tiersDown(),
                schema,
                rules.overrides(),
                views.hottest(),
                views.ofGrays(held.grays()));
        if (control.poll(report, wait) instanceof Rules newer) rules.apply(newer);
    }

    /** Asks once before the shop port opens, so that a node does not begin by serving what has been taken down. */
    @Override
    public void start() {
        try {
            poll(false);
        } catch (RuntimeException e) {
            log.info(
                    "Control does not answer, so this node starts from revision {}: {}",
                    rules.now().rules().revision(),
                    Causes.of(e));
        }
        polls.start();
    }

    @Override
    public void stop() {
        polls.stop();
        try {
            control.leave(identity.name());
        } catch (RuntimeException e) {
            log.debug("Control will notice by itself that this node has gone.", e);
        }
    }

    @Override
    public boolean isRunning() {
        return polls.isRunning();
    }

    /** After the internal port, and before the shop's. */
    @Override
    public int getPhase() {
        return DEFAULT_PHASE - 1;
    }
}
