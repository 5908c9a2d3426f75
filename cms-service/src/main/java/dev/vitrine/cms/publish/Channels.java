package dev.vitrine.cms.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Counters;
import dev.vitrine.cms.page.Draft;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import java.time.Clock;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Records changes to a page's channels, with their outbox rows. The caller has a transaction, and the page's lock. */
@Component
class Channels {
    private static final int SNAPSHOTS_IN_A_HASH = Published.RELEASES + 2;

    private final PublishMapper mapper;
    private final Pages pages;
    private final Counters counters;
    private final PageOutbox outbox;
    private final Audit audit;
    private final Clock clock;

    Channels(PublishMapper mapper, Pages pages, Counters counters, PageOutbox outbox, Audit audit, Clock clock) {
        this.audit = audit;
        this.mapper = mapper;
        this.pages = pages;
        this.counters = counters;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** Above every earlier version, whatever this copy's clock says. Others wait here until the caller commits. */
    Version nextVersion() {
        Version next = new Version(counters.lock(Counters.VERSION)).next(clock);
        counters.set(Counters.VERSION, next.millis());
        return next;
    }

    void addSnapshot(Snapshot snapshot, Draft source) {
        byte[] json = snapshot.toJson();
        mapper.addSnapshot(snapshot.id(), source.template(), source.tag(), json.length, new String(json, UTF_8));
    }

    /** Puts a snapshot on a channel, and gives the page as it then is. */
    Page put(Page page, Channel channel, Version snapshot, Version version, Signature signature) {
        channel.needs().demand();
        pages.requireNoRival(page.url());
        var event = new PageEvent(version, channel, snapshot, signature.by(), clock.instant(), signature.note());
        if (channel == Channel.RELEASE) {
            mapper.addRelease(version, event.madeBy(), event.madeAt(), event.note());
            mapper.addToRelease(page.id(), version, snapshot, page.live());
            mapper.holdFrom(
                    page.id(),
                    mapper.lastVersions(page.id(), Published.RELEASES).getLast());
        }
        Page after = page.with(channel, channel == Channel.RELEASE ? version : snapshot);
        change(page, after, event, SNAPSHOTS_IN_A_HASH * mapper.snapshotSize(snapshot));
        return after;
    }

    void empty(Page page, Channel channel, Signature signature) {
        channel.needs().demand();
        if (page.on(channel) == null) return;
        var event = new PageEvent(nextVersion(), channel, null, signature.by(), clock.instant(), signature.note());
        change(page, page.with(channel, null), event, 0);
    }

    private void change(Page before, Page after, PageEvent event, long weight) {
        String id = before.id();
        mapper.setChannels(id, after, weight);
        mapper.addEvent(id, event);
        String action = "page." + (event.snapshot() == null ? "withdraw-" : "")
                + event.channel().label();
        audit.recordBy(
                event.madeBy(),
                action,
                before.url(),
                (event.version() + " " + Objects.toString(event.note(), "")).strip());
        outbox.add(new StaleKey(new Key.Page(before.url()), mapper.weight(id)));
        if (before.route() != after.route()) {
            if (after.live() != null) mapper.removeRedirect(id);
            counters.set(Counters.ROUTES, event.version().millis());
            outbox.add(new StaleKey(Key.ROUTES, 0));
        }
    }
}
