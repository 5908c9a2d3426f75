package dev.vitrine.store.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.Key;
import dev.vitrine.store.Store;
import dev.vitrine.store.StoreContract;
import dev.vitrine.store.Writer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedStoreTest extends StoreContract {
    @TempDir
    static Path folder;

    private static EmbeddedStore store;

    @BeforeAll
    static void open() {
        store = EmbeddedStore.open(folder.resolve("contract"));
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @Override
    protected Store store() {
        return store;
    }

    @Override
    protected void wipe() {
        store.wipe();
    }

    @Test
    void aCleanRestartKeepsTheDataAndTheRunThoughTheClockStepsBack() {
        Path file = folder.resolve("clean");
        String run;
        try (var first = EmbeddedStore.open(file)) {
            run = first.runId().join();
            writeRoutes(first, 1);
        }
        try (var second = new EmbeddedStore(file, InstantSource.offset(InstantSource.system(), Duration.ofDays(-1)))) {
            assertThat(second.runId().join()).isEqualTo(run);
            assertThat(second.read(Key.ROUTES).join().values().get("v")).containsExactly(1);
            writeRoutes(second, 2);
            assertThat(second.read(Key.ROUTES).join().values().get("v")).containsExactly(2);
        }
    }

    @Test
    void anInterruptedReaderDoesNotCloseTheFile() {
        Path file = folder.resolve("interrupted");
        List<Key> keys = IntStream.range(0, 500)
                .<Key>mapToObj(n -> new Key.AssetFile("a" + n))
                .toList();
        try (var first = EmbeddedStore.open(file)) {
            new Writer(first)
                    .publish(
                            keys,
                            slots -> slots.stream()
                                    .collect(Collectors.toMap(slot -> slot, _ -> Map.of("v", new byte[2000]))));
        }
        try (var cold = EmbeddedStore.open(file)) {
            Thread.currentThread().interrupt();
            var _ = cold.read(keys.get(250));
            Thread.interrupted();

            assertThat(keys)
                    .allSatisfy(
                            key -> assertThat(cold.read(key).join().values()).containsKey("v"));
        }
    }

    @Test
    void aFileThatWasNotClosedIsANewRun() throws IOException {
        Path file = folder.resolve("killed");
        EmbeddedStore.open(file).close();
        try (var running = EmbeddedStore.open(file);
                var afterKill = EmbeddedStore.open(Files.copy(file, folder.resolve("left behind")))) {
            assertThat(afterKill.runId().join()).isNotEqualTo(running.runId().join());
        }
    }

    private static void writeRoutes(Store into, int value) {
        new Writer(into)
                .publish(
                        List.of(Key.ROUTES), slots -> Map.of(slots.getFirst(), Map.of("v", new byte[] {(byte) value})));
    }
}
