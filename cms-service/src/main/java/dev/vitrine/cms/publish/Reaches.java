package dev.vitrine.cms.publish;

import dev.vitrine.cms.page.Channel;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Receipts;
import dev.vitrine.model.rules.Receipts.Reach;
import dev.vitrine.web.Addresses;
import dev.vitrine.web.Peers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Asks control how far a change has come. The change is made by then, so nothing here fails it, or waits for long. */
@Component
class Reaches {
    private static final Duration TIMEOUT = Receipts.PATIENCE.plusMillis(300);

    /** After control has let a call time out, until it answers one again. */
    private static final Duration PATIENCE_WHILE_HUNG = Duration.ofMillis(50);

    private static final Reach NO_CONTROL =
            Reach.unknown("saved; control does not answer, so it is not known how many nodes have it");
    private static final Reach NOT_STORED =
            Reach.unknown("saved, but not in the store yet; nodes will get it by themselves");

    private final Receipts control;
    private volatile boolean hung;

    Reaches(Peers peers, Addresses addresses) {
        this.control = peers.client(Receipts.class, addresses.controlUrl().toString(), TIMEOUT.multipliedBy(2));
    }

    /** {@code version} is a release's, or else a snapshot's id; or null if the channel was emptied. */
    Reach of(PageUrl url, Channel channel, @Nullable Version version, boolean stored) {
        if (!stored) return NOT_STORED;
        String field = switch (channel) {
            case RELEASE -> Published.CURRENT;
            case PREDEPLOY -> Published.PREDEPLOY;
            case GRAY -> Published.GRAY;
        };
        CompletableFuture<Reach> call = CompletableFuture.supplyAsync(
                () -> {
                    Reach reach = control.reach(url.toString(), field, version == null ? null : version.toString());
                    hung = false;
                    return reach;
                },
                Thread::startVirtualThread);
        Reach reach = call.exceptionally(_ -> NO_CONTROL)
                .completeOnTimeout(NO_CONTROL, (hung ? PATIENCE_WHILE_HUNG : TIMEOUT).toMillis(), TimeUnit.MILLISECONDS)
                .join();
        if (!call.isDone()) hung = true;
        return reach;
    }
}
