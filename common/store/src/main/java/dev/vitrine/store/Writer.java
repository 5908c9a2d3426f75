package dev.vitrine.store;

import dev.vitrine.model.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The steps that every writer follows, on a batch: ticket, read the source, write, announce. See {@link Store}. */
public final class Writer {
    private static final int ATTEMPTS = 5;

    /** The truth, which is read only after the tickets are taken. */
    public interface Source {
        /** The present values of each slot: none for a tombstone. A slot that is left out is not written. */
        Map<Slot, Map<String, byte[]>> read(List<Slot> slots);
    }

    private final Store store;

    public Writer(Store store) {
        this.store = store;
    }

    /**
     * Brings whole hashes up to date and announces them in the change log, even those that did not change or that a
     * later writer has overtaken: an earlier attempt may have died between its write and its announcement. When this
     * returns, the message or outbox row may be acknowledged.
     */
    public void publish(Collection<? extends Key> keys, Source source) {
        Map<Key, Stamp> entry = new LinkedHashMap<>();
        List<CompletableFuture<Void>> announced = new ArrayList<>();
        write(keys.stream().map(Slot::whole).toList(), source).forEach((slot, stamps) -> {
            entry.put(slot.key(), stamps.getFirst());
            if (entry.size() == LogEntry.MAX_KEYS) {
                announced.add(store.announce(new LinkedHashMap<>(entry)));
                entry.clear();
            }
        });
        if (!entry.isEmpty()) announced.add(store.announce(entry));
        announced.forEach(CompletableFuture::join);
    }

    /**
     * Brings slots up to date, and leaves the announcement to the caller.
     *
     * @return the stamps of each slot that the source answered for, in the order given
     */
    public Map<Slot, List<Stamp>> write(Collection<Slot> slots, Source source) {
        Map<Slot, List<Stamp>> written = new LinkedHashMap<>();
        List<Slot> open = slots.stream().distinct().toList();
        for (int attempt = 0; !open.isEmpty(); attempt++) {
            if (attempt == ATTEMPTS) throw new IllegalStateException("The store keeps forgetting its tickets.");
            open = attempt(open, source, written);
        }
        return written;
    }

    /** Returns the slots whose tickets the store has forgotten. */
    private List<Slot> attempt(List<Slot> slots, Source source, Map<Slot, List<Stamp>> written) {
        List<Ticket> tickets = slots.stream().map(store::takeTicket).toList().stream()
                .map(CompletableFuture::join)
                .toList();
        Map<Slot, Map<String, byte[]>> present = source.read(slots);
        Map<Slot, CompletableFuture<List<Stamp>>> writes = new LinkedHashMap<>();
        for (Ticket ticket : tickets) {
            Map<String, byte[]> values = present.get(ticket.slot());
            if (values != null) writes.put(ticket.slot(), store.write(ticket, values));
        }
        List<Slot> forgotten = new ArrayList<>();
        writes.forEach((slot, write) -> {
            List<Stamp> stamps = write.join();
            if (stamps.isEmpty()) forgotten.add(slot);
            else written.put(slot, stamps);
        });
        return forgotten;
    }
}
