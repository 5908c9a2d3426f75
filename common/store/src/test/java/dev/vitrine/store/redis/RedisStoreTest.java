package dev.vitrine.store.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.vitrine.model.Key;
import dev.vitrine.store.Slot;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Store;
import dev.vitrine.store.StoreContract;
import dev.vitrine.testkit.RedisServer;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class RedisStoreTest extends StoreContract {
    private static final RedisClient CLIENT =
            RedisClient.create(RedisServer.shared().url());
    private static final RedisCommands<String, String> REDIS = CLIENT.connect().sync();
    private static final Store STORE = new RedisStore(CLIENT);

    @AfterAll
    static void disconnect() {
        CLIENT.shutdown();
    }

    @Override
    protected Store store() {
        return STORE;
    }

    @Override
    protected void wipe() {
        REDIS.flushall();
        REDIS.scriptFlush();
    }

    @Test
    void aTicketIsAboveTheVersionThoughTheClockIsBehindIt() {
        long future = 4_000_000_000_000_000L;
        REDIS.hset("routes", Stamp.FIELD, new String(new Stamp(future, 0, 0).toBytes(), UTF_8));

        assertThat(STORE.takeTicket(Slot.whole(Key.ROUTES)).join().version()).isEqualTo(future + 1);
        assertThat(STORE.takeTicket(Slot.whole(Key.ROUTES)).join().version()).isEqualTo(future + 2);
    }

    @Test
    void aStoreThatStartsWhileRedisIsDownJoinsLaterAndSeesANewRun() {
        try (var redis = RedisServer.start();
                var client = RedisClient.create(redis.url())) {
            String before;
            try (var first = new RedisStore(client)) {
                before = first.runId().join();
            }
            redis.stop();
            var store = new RedisStore(client);
            assertThatThrownBy(() -> store.runId().join()).isInstanceOf(CompletionException.class);

            redis.restart();

            await().ignoreExceptions()
                    .untilAsserted(
                            () -> assertThat(store.runId().join()).isNotBlank().isNotEqualTo(before));
        }
    }
}
