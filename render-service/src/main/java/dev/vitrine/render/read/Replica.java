package dev.vitrine.render.read;

import dev.vitrine.store.Store;
import dev.vitrine.store.redis.RedisStore;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import java.net.URI;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** The replica near this node, if it has one. It is reached with the primary's client settings. */
final class Replica implements AutoCloseable {
    private final RedisClient client;
    private final Store store;

    Replica(URI url, LettuceConnectionFactory primary) {
        RedisURI uri = RedisURI.create(url);
        uri.setTimeout(primary.getClientConfiguration().getCommandTimeout());
        this.client = RedisClient.create(primary.getRequiredNativeClient().getResources(), uri);
        client.setOptions(primary.getRequiredNativeClient().getOptions());
        this.store = new RedisStore(client);
    }

    Store store() {
        return store;
    }

    @Override
    public void close() {
        client.shutdown();
    }
}
