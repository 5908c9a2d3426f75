package dev.vitrine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.Digests;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every adapter of the store must do. */
public abstract class StoreContract {
    private static final Key PAGE = new Key.Page(PageUrl.parse("/item/{product}.html"));
    private static final Key ATOMS = new Key.Atoms(new RecordId("product", "a}b{🎁"));

    protected abstract Store store();

    protected abstract void wipe();

    @BeforeEach
    void startEmpty() {
        wipe();
    }

    @Test
    void whatWasNeverWrittenIsUnknownAndATombstoneIsNot() {
        store().takeTicket(Slot.whole(PAGE)).join();
        assertThat(store().read(PAGE).join().stamp()).isNull();

        write(Slot.whole(PAGE), Map.of());

        assertThat(store().read(PAGE).join().stamp().digest()).isEqualTo(Digests.of(Map.of()));
        assertThat(store().read(PAGE).join().values()).isEmpty();
    }

    @Test
    void aTombstoneIsRemovedOnlyAsItWasSeenAndWithNoTicketOpen() {
        Stamp seen = write(Slot.whole(PAGE), Map.of()).getFirst();
        Ticket open = store().takeTicket(Slot.whole(PAGE)).join();
        assertThat(store().remove(PAGE, "", seen).join()).isFalse();

        Stamp later = store().write(open, Map.of()).join().getFirst();

        assertThat(store().remove(PAGE, "", seen).join()).isFalse();
        assertThat(store().remove(PAGE, "", later).join()).isTrue();
        assertThat(store().read(PAGE).join().stamp()).isNull();
    }

    @Test
    void aScanFindsEveryKeyWithItsPrefix() {
        List<Slot> slots = IntStream.range(0, 1100)
                .mapToObj(n -> Slot.whole(new Key.Atoms(new RecordId("product", "[" + n))))
                .toList();
        new Writer(store()).write(slots, all -> all.stream().collect(Collectors.toMap(slot -> slot, _ -> Map.of())));
        write(Slot.whole(ATOMS), Map.of());

        Store.Keys keys = store().scan("atom:{product:[").join();
        Set<Key> found = new HashSet<>(keys.page());
        while (keys.rest() != null) {
            keys = keys.rest().get().join();
            found.addAll(keys.page());
        }

        assertThat(found).isEqualTo(slots.stream().map(Slot::key).collect(Collectors.toSet()));
    }

    @Test
    void membersAreReadInRangesInTheOrderOfTheirBytes() {
        var set = new Key.Members(new RecordId("category", "7"));
        store().addMembers(new Key.Members(new RecordId("category", "70")), List.of("other"))
                .join();
        store().addMembers(set, List.of("🎁", "b", "Ａ", "a", "gone", "b")).join();
        store().removeMembers(set, List.of("gone", "never")).join();

        assertThat(store().members(set, 1, 9).join()).isEqualTo(new Store.Range(List.of("b", "Ａ", "🎁"), 4));
        assertThat(store().members(set, 0, 1).join().ids()).containsExactly("a");
        assertThat(store().members(set, 9, 1).join()).isEqualTo(new Store.Range(List.of(), 4));
        assertThat(store().membersAfter(set, "", 2).join()).containsExactly("a", "b");
        assertThat(store().membersAfter(set, "Ａ", 2).join()).containsExactly("🎁");
        wipe();
        assertThat(store().members(set, 0, 1).join().total()).isZero();
    }

    @Test
    void aWholeWriteReplacesEveryField() {
        write(Slot.whole(PAGE), Map.of("a", "1", "b", "2"));
        Stamp stamp = write(Slot.whole(PAGE), Map.of("b", "3", "c", "4")).getFirst();

        assertThat(texts(store().read(PAGE).join())).isEqualTo(Map.of("b", "3", "c", "4"));
        assertThat(texts(store().read(PAGE, "c").join())).isEqualTo(Map.of("c", "4"));
        assertThat(store().read(PAGE, "a").join().stamp()).isEqualTo(stamp);
    }

    @Test
    void anEarlierTicketLosesFieldByField() {
        Ticket early = store().takeTicket(new Slot(ATOMS, List.of("price", "stock", "status")))
                .join();
        write(new Slot(ATOMS, List.of("price", "status")), Map.of("price", "new"));

        store().write(early, bytes(Map.of("price", "old", "stock", "old", "status", "old")))
                .join();

        Stored atoms = store().read(ATOMS).join();
        assertThat(texts(atoms)).isEqualTo(Map.of("price", "new", "stock", "old"));
        assertThat(atoms.unknown(List.of("price", "status", "base"))).containsExactly("base");
    }

    @Test
    void aValueThatGoesThereAndBackWhileAReadStallsEndsWhereItBegan() {
        Stamp first = write(Slot.whole(PAGE), Map.of("v", "A")).getFirst();
        Ticket stalled = store().takeTicket(Slot.whole(PAGE)).join();
        Stamp again = write(Slot.whole(PAGE), Map.of("v", "A")).getFirst();

        assertThat(store().write(stalled, bytes(Map.of("v", "B"))).join()).containsExactly(again);

        assertThat(texts(store().read(PAGE).join())).isEqualTo(Map.of("v", "A"));
        assertThat(again.version()).isGreaterThan(stalled.version());
        assertThat(again.changedAt()).isEqualTo(first.changedAt());
    }

    @Test
    void aTicketDoesNotOutliveAWipeOrItsUse() {
        Ticket beforeWipe = store().takeTicket(Slot.whole(Key.ROUTES)).join();
        wipe();
        Ticket after = store().takeTicket(Slot.whole(Key.ROUTES)).join();

        assertThat(store().write(beforeWipe, bytes(Map.of("v", "old"))).join()).isEmpty();
        assertThat(store().read(Key.ROUTES).join().stamp()).isNull();
        assertThat(store().write(after, Map.of()).join()).hasSize(1);
        assertThat(store().write(after, Map.of()).join()).isEmpty();
    }

    @Test
    void anyBytesComeBackAndLongOnesAreStoredSmall() {
        byte[] noise = new byte[10_000];
        new Random(1).nextBytes(noise);
        Map<String, byte[]> values = Map.of(
                "empty",
                new byte[0],
                "looksPacked",
                new byte[] {0x1f, (byte) 0x8b},
                "noise",
                noise,
                "long",
                new byte[1_000_000]);

        store().write(store().takeTicket(Slot.whole(PAGE)).join(), values).join();

        Stored stored = store().read(PAGE).join();
        assertThat(stored.values()).usingRecursiveComparison().isEqualTo(values);
        assertThat(stored.size()).isLessThan(15_000);
        assertThat(stored.unpackedSize()).isBetween(1_010_002, 1_010_100);
    }

    @Test
    void theLogIsNumberedWithoutGapsAndAWipeBeginsAnother() {
        assertThat(store().logEnd().join()).isEqualTo(LogEntry.Position.NONE);
        store().announce(Map.of()).join();
        LogEntry.Position start = store().logEnd().join();
        assertThat(store().entriesAfter(start, Duration.ofMillis(1)).join()).isEmpty();

        var waiting = store().entriesAfter(start, Duration.ofSeconds(2));
        var stamp = new Stamp(1_800_000_000_000_001L, -1, 5);
        store().announce(Map.of(PAGE, stamp)).join();

        LogEntry entry = waiting.join().getFirst();
        assertThat(entry.position().follows(start)).isTrue();
        assertThat(entry.stamps()).isEqualTo(Map.of(PAGE.text(), stamp));

        wipe();
        store().announce(Map.of()).join();
        LogEntry afterWipe = store().entriesAfter(entry.position(), Duration.ofSeconds(2))
                .join()
                .getFirst();
        assertThat(afterWipe.position().follows(entry.position())).isFalse();
        assertThat(afterWipe.stamps()).isEmpty();
    }

    @Test
    void theLogIsCapped() {
        IntStream.range(0, 2 * LogEntry.KEPT)
                .mapToObj(_ -> store().announce(Map.of()))
                .toList()
                .forEach(CompletableFuture::join);

        LogEntry oldest = store().entriesAfter(LogEntry.Position.NONE, Duration.ofSeconds(1))
                .join()
                .getFirst();

        assertThat(oldest.position().number()).isGreaterThan(LogEntry.KEPT / 2);
    }

    @Test
    void aWriterReadsAgainAfterAWipeAndAnnouncesEvenWhatDidNotChange() {
        var reads = new AtomicInteger();
        Writer.Source source = slots -> {
            if (reads.incrementAndGet() == 1) wipe();
            return Map.of(slots.getFirst(), bytes(Map.of("v", "same")));
        };

        new Writer(store()).publish(List.of(PAGE), source);
        new Writer(store()).publish(List.of(PAGE), source);

        assertThat(reads).hasValue(3);
        assertThat(store().entriesAfter(LogEntry.Position.NONE, Duration.ofSeconds(1))
                        .join())
                .extracting(entry -> entry.stamps().keySet())
                .containsExactly(Set.of(PAGE.text()), Set.of(PAGE.text()));
    }

    @Test
    void aRefillRunsOnceAWipeAndAgainIfAWipeInterruptsIt() {
        var fills = new AtomicInteger();
        var refill = new Refill(store(), "test", () -> {
            if (fills.incrementAndGet() == 2) wipe();
        });

        refill.run();
        refill.run();
        assertThat(fills).hasValue(1);

        wipe();
        refill.run();
        refill.run();
        assertThat(fills).hasValue(3);
    }

    @Test
    void oldDataNeverWinsWhateverTheOrderOfStepsCrashesAndWipes() {
        for (int seed = 0; seed < 40; seed++) {
            wipe();
            new Interleaving(store(), this::wipe, seed).run();
        }
    }

    private List<Stamp> write(Slot slot, Map<String, String> values) {
        return store().write(store().takeTicket(slot).join(), bytes(values)).join();
    }

    static Map<String, byte[]> bytes(Map<String, String> texts) {
        return texts.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().getBytes(UTF_8)));
    }

    static Map<String, String> texts(Stored stored) {
        return stored.values().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> new String(entry.getValue(), UTF_8)));
    }
}
