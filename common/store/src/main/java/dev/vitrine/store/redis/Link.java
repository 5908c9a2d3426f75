package dev.vitrine.store.redis;

import io.lettuce.core.AbstractRedisClient;
import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.StatefulConnection;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.codec.StringCodec;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One connection, opened in the background so that a service starts while Redis is down. Lettuce keeps it up after. */
final class Link implements AutoCloseable {
    private static final RedisCodec<String, byte[]> CODEC = RedisCodec.of(StringCodec.UTF8, ByteArrayCodec.INSTANCE);
    private static final long RETRY_NANOS = Duration.ofMillis(250).toNanos();

    private record Open(
            StatefulConnection<String, byte[]> connection, RedisClusterAsyncCommands<String, byte[]> commands) {}

    private final AbstractRedisClient client;
    private volatile @Nullable CompletableFuture<Open> open;
    private long triedAt;

    Link(AbstractRedisClient client) {
        this.client = client;
    }

    <T> CompletableFuture<T> call(Function<RedisClusterAsyncCommands<String, byte[]>, CompletionStage<T>> command) {
        CompletableFuture<Open> present = open;
        if (present == null || present.isCompletedExceptionally()) present = reopen();
        return present.thenCompose(link -> command.apply(link.commands()));
    }

    private synchronized CompletableFuture<Open> reopen() {
        CompletableFuture<Open> present = open;
        if (present == null || (present.isCompletedExceptionally() && System.nanoTime() - triedAt > RETRY_NANOS)) {
            triedAt = System.nanoTime();
            present = CompletableFuture.supplyAsync(this::connect, Thread::startVirtualThread);
            open = present;
        }
        return present;
    }

    private Open connect() {
        if (client instanceof RedisClusterClient cluster) {
            var connection = cluster.connect(CODEC);
            return new Open(connection, connection.async());
        }
        var connection = ((RedisClient) client).connect(CODEC);
        return new Open(connection, connection.async());
    }

    @Override
    public void close() {
        if (open instanceof CompletableFuture<Open> present) {
            var _ = present.thenAccept(link -> {
                // Spring shuts the client down, with its connections, before it closes those who use it.
                if (link.connection() instanceof RedisChannelHandler<?, ?> channel && !channel.isClosed()) {
                    var _ = channel.closeAsync();
                }
            });
        }
    }
}
