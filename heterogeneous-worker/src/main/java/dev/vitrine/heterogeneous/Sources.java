package dev.vitrine.heterogeneous;

import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.catalog.Upstream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads records where they live, in batches and concurrently. */
@Component
class Sources {
    private final Upstream upstream;

    Sources(Upstream upstream) {
        this.upstream = upstream;
    }

    /** Some dimensions of one record. */
    record Wanted(RecordId id, List<String> dimensions) {}

    private record Call(String kind, List<String> dimensions) {}

    /**
     * The present state of each record, or empty where its source says that it does not exist. Throws unless the source
     * has spoken of every one: silence is never taken for a deletion.
     */
    Map<RecordId, Optional<Map<String, @Nullable Object>>> fetch(List<Wanted> wanted) {
        Map<Call, List<String>> idsByCall = new HashMap<>();
        for (Wanted one : wanted) {
            idsByCall
                    .computeIfAbsent(new Call(one.id().kind(), one.dimensions()), _ -> new ArrayList<>())
                    .add(one.id().id());
        }
        Map<RecordId, Optional<Map<String, @Nullable Object>>> records = new ConcurrentHashMap<>();
        List<CompletableFuture<Void>> calls = new ArrayList<>();
        idsByCall.forEach((call, ids) -> ids.stream()
                .gather(Gatherers.windowFixed(RecordId.MAX_PER_CALL))
                .forEach(batch -> calls.add(
                        CompletableFuture.runAsync(() -> fetch(call, batch, records), Thread::startVirtualThread))));
        CompletableFuture.allOf(calls.toArray(CompletableFuture<?>[]::new)).join();
        return records;
    }

    /** Gives the action each page of a kind's ids. */
    void list(String kind, Consumer<List<String>> action) {
        String after = null;
        do {
            Upstream.Ids page = upstream.ids(kind, after);
            action.accept(page.ids());
            after = page.next();
        } while (after != null);
    }

    private void fetch(Call call, List<String> ids, Map<RecordId, Optional<Map<String, @Nullable Object>>> records) {
        Upstream.Fetched answer = upstream.fetch(call.kind(), new Upstream.Fetch(ids, call.dimensions()));
        Map<String, Map<String, @Nullable Object>> items = new HashMap<>();
        answer.items().forEach(item -> items.put(String.valueOf(item.get("id")), item));
        for (String id : ids) {
            var record = new RecordId(call.kind(), id);
            if (!items.containsKey(id) && !answer.notFound().contains(id)) {
                throw new IllegalStateException("The source said nothing of " + record + ".");
            }
            records.put(record, Optional.ofNullable(items.get(id)));
        }
    }
}
