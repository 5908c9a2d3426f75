package dev.vitrine.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Runs the writers' steps in a seeded random order, among changes, deletions, crashes and wipes. Once a change's message has been
 * acknowledged the store never again shows an older value, and in the end it equals the source.
 */
final class Interleaving {
    private static final Key KEY = new Key.Atoms(new RecordId("product", "1"));
    private static final List<String> FIELDS = List.of("price", "stock");
    private static final int DELETED_EVERY = 4;

    /** A message being handled. Fields that are null are steps that it has not reached. */
    private static final class Handling {
        final List<String> fields;
        final Map<String, Integer> whenSent;
        Ticket ticket;
        Map<String, Integer> read;

        Handling(List<String> fields, Map<String, Integer> whenSent) {
            this.fields = fields;
            this.whenSent = Map.copyOf(whenSent);
        }

        Handling again() {
            return new Handling(fields, whenSent);
        }
    }

    private final Store store;
    private final Runnable wipe;
    private final int seed;
    private final Random random;
    private final Map<String, Integer> source = new HashMap<>(Map.of("price", 1, "stock", 1));
    private final Map<String, Integer> acknowledged = new HashMap<>(Map.of("price", 0, "stock", 0));
    private final List<Handling> open = new ArrayList<>(List.of(new Handling(FIELDS, source)));

    Interleaving(Store store, Runnable wipe, int seed) {
        this.store = store;
        this.wipe = wipe;
        this.seed = seed;
        this.random = new Random(seed);
    }

    void run() {
        for (int turn = 0; turn < 120; turn++) {
            int dice = random.nextInt(100);
            if (dice < 18 || open.isEmpty()) {
                String field = FIELDS.get(random.nextInt(2));
                source.merge(field, 1, Integer::sum);
                open.add(new Handling(random.nextBoolean() ? FIELDS : List.of(field), source));
            } else if (dice < 21) {
                wipe.run();
                open.add(new Handling(FIELDS, source));
            } else if (dice < 27) {
                // A worker stalls, and its message goes to another. Half the time the first never wakes.
                Handling stalled = any();
                open.add(stalled.again());
                if (random.nextBoolean()) open.remove(stalled);
            } else {
                step(any());
            }
        }
        while (!open.isEmpty()) step(any());
        assertThat(StoreContract.texts(store.read(KEY).join()))
                .as("seed %d", seed)
                .isEqualTo(values(source));
    }

    private Handling any() {
        return open.get(random.nextInt(open.size()));
    }

    private void step(Handling handling) {
        if (handling.ticket == null) {
            handling.ticket = store.takeTicket(new Slot(KEY, handling.fields)).join();
        } else if (handling.read == null) {
            handling.read = new HashMap<>(source);
            handling.read.keySet().retainAll(handling.fields);
        } else {
            open.remove(handling);
            boolean forgotten = store.write(handling.ticket, StoreContract.bytes(values(handling.read)))
                    .join()
                    .isEmpty();
            if (forgotten) open.add(handling.again());
            else handling.fields.forEach(field -> acknowledged.merge(field, handling.whenSent.get(field), Math::max));
            StoreContract.texts(store.read(KEY).join())
                    .forEach((field, value) -> assertThat(Integer.parseInt(value))
                            .as("seed %d, %s", seed, field)
                            .isGreaterThanOrEqualTo(acknowledged.get(field)));
        }
    }

    private static Map<String, String> values(Map<String, Integer> state) {
        return state.entrySet().stream()
                .filter(entry -> entry.getValue() % DELETED_EVERY != 0)
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().toString()));
    }
}
