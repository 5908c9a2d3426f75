package dev.vitrine.aggregate;

import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Kind;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.LogEntry;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import java.time.Clock;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Keeps the member sets of categories, shops, brands and main products.
 *
 * <p>A set has no tickets, so a stalled writer may act on an old state. Too many members do no harm, since a listing
 * drops a card that does not belong, and a refresh prunes them. Too few would. So whoever removes a member reads its
 * record again afterwards, and puts it back where it belongs by then.
 */
@Component
class Groups {
    private static final int PAGE = 500;

    private final Store store;
    private final Assembler assembler;
    private final Clock clock;

    Groups(Store store, Assembler assembler, Clock clock) {
        this.store = store;
        this.assembler = assembler;
        this.clock = clock;
    }

    /** The sets that a record's present view says it is in. */
    CompletableFuture<List<RecordId>> of(RecordId id) {
        return store.read(new Key.Views(id), Kind.GROUPS)
                .thenApply(view -> view.values().get(Kind.GROUPS) instanceof byte[] json
                        ? Stream.of(Json.read(json, String[].class))
                                .map(RecordId::parse)
                                .toList()
                        : List.of());
    }

    /** Called before the views are written, so that after a crash they still say what is left to do. */
    void update(Map<RecordId, Kind.Complete> records, Function<RecordId, List<RecordId>> before) {
        var left = new Memberships();
        Set<RecordId> changed = new HashSet<>();
        records.forEach((id, record) -> {
            List<RecordId> old = before.apply(id);
            old.stream().filter(group -> !record.groups().contains(group)).forEach(group -> left.add(group, id));
            record.groups().stream().filter(group -> !old.contains(group)).forEach(changed::add);
        });
        join(records);
        leave(left);
        announce(changed);
    }

    /** Gives the action each page of a set. */
    void forEachPage(RecordId group, String kind, Consumer<List<RecordId>> action) {
        List<String> ids = List.of("");
        do {
            ids = store.membersAfter(new Key.Members(group), ids.getLast(), PAGE)
                    .join();
            action.accept(ids.stream().map(id -> new RecordId(kind, id)).toList());
        } while (ids.size() == PAGE);
    }

    /** Removes the members that do not belong. */
    void prune(RecordId group, String kind) {
        forEachPage(group, kind, members -> {
            Map<RecordId, CompletableFuture<List<RecordId>>> views = new HashMap<>();
            members.forEach(id -> views.put(id, of(id)));
            members = members.stream()
                    .filter(id -> !requireNonNull(views.get(id)).join().contains(group))
                    .toList();
            var strays = new Memberships();
            assembler.assemble(members).records().forEach((id, record) -> {
                if (!record.groups().contains(group)) strays.add(group, id);
            });
            leave(strays);
        });
    }

    private void join(Map<RecordId, Kind.Complete> records) {
        var joined = new Memberships();
        records.forEach((id, record) -> record.groups().forEach(group -> joined.add(group, id)));
        joined.apply(store::addMembers);
    }

    private void leave(Memberships left) {
        left.apply(store::removeMembers);
        join(assembler.assemble(left.members()).records());
        announce(left.groups());
    }

    /** A set has no digest. Each announcement has a new one, so that every copy of a range is outdated by it. */
    private void announce(Set<RecordId> groups) {
        long now = clock.millis();
        var stamp = new Stamp(now * 1000, ThreadLocalRandom.current().nextLong(), now);
        groups.stream()
                .gather(Gatherers.windowFixed(LogEntry.MAX_KEYS))
                .map(some -> store.announce(some.stream().collect(Collectors.toMap(Key.Members::new, _ -> stamp))))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
