package dev.vitrine.cms.publish;

import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.PageIds;
import dev.vitrine.cms.VersionCounter;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Counters;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Records changes to pages' channels, with their outbox rows. The caller has a transaction, and locks the pages first. */
@Component
public class Channels {
    private static final int SNAPSHOTS_IN_A_HASH = Published.RELEASES + 2;
    private static final int ROWS = 200;

    /** {@code snapshot} is null to empty the channel. */
    public record Placement(Page page, @Nullable Version snapshot) {}

    private final ChannelMapper mapper;
    private final Pages pages;
    private final VersionCounter versions;
    private final Counters counters;
    private final PageOutbox outbox;
    private final Audit audit;
    private final Clock clock;

    Channels(
            ChannelMapper mapper,
            Pages pages,
            VersionCounter versions,
            Counters counters,
            PageOutbox outbox,
            Audit audit,
            Clock clock) {
        this.mapper = mapper;
        this.pages = pages;
        this.versions = versions;
        this.counters = counters;
        this.outbox = outbox;
        this.audit = audit;
        this.clock = clock;
    }

    /** In the order of their ids, so that two callers cannot wait for each other. A page that does not exist is left out. */
    public Map<PageUrl, Page> lock(Collection<PageUrl> urls) {
        Map<PageUrl, Page> locked = new HashMap<>();
        for (List<String> ids : parts(urls.stream().map(PageIds::of).sorted().toList()))
            mapper.lock(ids).forEach(page -> locked.put(page.url(), page));
        return locked;
    }

    Version nextVersion() {
        return versions.next();
    }

    /** Gives their ids, in the same order. */
    public List<Version> addSnapshots(List<Frozen> snapshots) {
        List<Version> ids = versions.next(snapshots.size());
        for (int i = 0; i < ids.size(); i++) {
            Frozen frozen = snapshots.get(i);
            byte[] json =
                    Snapshot.of(ids.get(i), frozen.template(), frozen.data()).toJson();
            mapper.addSnapshot(ids.get(i), frozen.template().name(), frozen.draftTag(), json.length, json);
        }
        return ids;
    }

    /** Puts a snapshot on a channel, and gives the page as it then is. */
    Page put(Page page, Channel channel, Version snapshot, Version version, Signature signature) {
        var placement = new Placement(page, snapshot);
        put(List.of(placement), channel, version, signature);
        record("page." + channel.label(), page, version, signature);
        return after(placement, channel, version);
    }

    private void record(String action, Page page, Version version, Signature signature) {
        audit.recordBy(
                signature.by(), action, page.url(), (version + " " + Objects.toString(signature.note(), "")).strip());
    }

    void empty(Page page, Channel channel, Signature signature) {
        channel.needs().demand();
        if (page.on(channel) == null) return;
        Version version = put(List.of(new Placement(page, null)), channel, signature);
        record("page.withdraw-" + channel.label(), page, version, signature);
    }

    /** All under one version, which it gives. On the release channel they are one release. The caller audits it. */
    public Version put(List<Placement> placements, Channel channel, Signature signature) {
        Version version = versions.next();
        put(placements, channel, version, signature);
        return version;
    }

    /** Has the store written again for pages whose channels are as they were. */
    public void touch(Collection<Page> touched) {
        for (List<Page> part : parts(touched)) {
            var held = held(part);
            outbox.addAll(part.stream()
                    .map(page -> new StaleKey(
                            new Key.Page(page.url()),
                            requireNonNull(held.get(page.id())).getFirst().weight()))
                    .toList());
        }
    }

    private void put(List<Placement> placements, Channel channel, Version version, Signature signature) {
        channel.needs().demand();
        Instant now = clock.instant();
        if (channel == Channel.RELEASE && placements.stream().anyMatch(placement -> placement.snapshot() != null))
            mapper.addRelease(version, signature.by(), now, signature.note());
        boolean routesChange = false;
        for (List<Placement> part : parts(placements)) {
            List<ChannelMapper.Change> changes = changes(part, channel, version);
            var filled =
                    changes.stream().filter(change -> change.snapshot() != null).toList();
            if (channel == Channel.RELEASE && !filled.isEmpty()) mapper.addToRelease(version, filled);
            mapper.setChannels(changes);
            mapper.addEvents(changes, version, channel, signature, now);
            outbox.addAll(changes.stream()
                    .map(change -> new StaleKey(new Key.Page(change.after().url()), change.weight()))
                    .toList());
            filled.forEach(change -> pages.requireNoRival(change.after().url()));
            for (ChannelMapper.Change change : changes) {
                if (change.before().route() == change.after().route()) continue;
                routesChange = true;
                if (change.after().live() != null) mapper.removeRedirect(change.id());
            }
        }
        if (!routesChange) return;
        counters.set(Counters.ROUTES, version.millis());
        outbox.add(new StaleKey(Key.ROUTES, 0));
    }

    private List<ChannelMapper.Change> changes(List<Placement> placements, Channel channel, Version version) {
        var held = held(placements.stream().map(Placement::page).toList());
        List<Version> snapshots = placements.stream()
                .flatMap(placement -> Stream.ofNullable(placement.snapshot()))
                .toList();
        Map<Version, Long> sizes = new HashMap<>();
        if (!snapshots.isEmpty()) mapper.sizes(snapshots).forEach(found -> sizes.put(found.id(), found.size()));
        List<ChannelMapper.Change> changes = new ArrayList<>();
        for (Placement placement : placements) {
            String id = placement.page().id();
            List<ChannelMapper.Held> releases = requireNonNull(held.get(id));
            long weight = Math.max(
                    releases.getFirst().weight(), SNAPSHOTS_IN_A_HASH * sizes.getOrDefault(placement.snapshot(), 0L));
            boolean full =
                    channel == Channel.RELEASE && placement.snapshot() != null && releases.size() >= Published.RELEASES;
            long heldFrom = full
                    ? requireNonNull(releases.get(Published.RELEASES - 2).releaseId())
                            .millis()
                    : releases.getFirst().heldFrom();
            changes.add(new ChannelMapper.Change(
                    id, placement.page(), after(placement, channel, version), placement.snapshot(), weight, heldFrom));
        }
        return changes;
    }

    /** By page, newest first. */
    private Map<String, List<ChannelMapper.Held>> held(List<Page> of) {
        return mapper.held(of.stream().map(Page::id).toList()).stream()
                .collect(Collectors.groupingBy(ChannelMapper.Held::id));
    }

    private static Page after(Placement placement, Channel channel, Version version) {
        Version snapshot = placement.snapshot();
        return placement.page().with(channel, channel == Channel.RELEASE && snapshot != null ? version : snapshot);
    }

    /** Each short enough for one statement. */
    static <T> List<List<T>> parts(Collection<T> all) {
        return all.stream().gather(Gatherers.<T>windowFixed(ROWS)).toList();
    }
}
