package dev.vitrine.store.redis;

import dev.vitrine.store.Store;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.SocketOptions;
import io.lettuce.core.metrics.CommandLatencyRecorder;
import io.lettuce.core.resource.ClientResources;
import io.lettuce.core.resource.Delay;
import io.lettuce.core.resource.EventLoopGroupProvider;
import io.lettuce.core.resource.NettyCustomizer;
import io.netty.channel.Channel;
import io.netty.channel.epoll.Epoll;
import io.netty.handler.flush.FlushConsolidationHandler;
import java.time.Duration;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** The store on the Redis that {@code spring.data.redis} names, beside the settings in {@code vitrine/store.yml}. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty(name = "vitrine.store.embedded", havingValue = false, matchIfMissing = true)
public class RedisConfiguration {
    private static final int MAX_QUEUED_COMMANDS = 20_000;

    @Bean
    Store store(LettuceConnectionFactory redis) {
        return new RedisStore(redis.getRequiredNativeClient());
    }

    /** By default Lettuce buffers without bound while it is disconnected, and does not notice a dead peer. */
    @Bean
    LettuceClientOptionsBuilderCustomizer failFast() {
        return options -> options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .requestQueueSize(MAX_QUEUED_COMMANDS)
                .socketOptions(SocketOptions.builder()
                        .connectTimeout(Duration.ofSeconds(1))
                        .keepAlive(true)
                        .tcpUserTimeout(SocketOptions.TcpUserTimeoutOptions.builder()
                                // Without a native transport, Lettuce would refuse to connect at all.
                                .enable(Epoll.isAvailable())
                                .tcpUserTimeout(Duration.ofSeconds(5))
                                .build())
                        .build());
    }

    /** Without Spring's timing of every command, which costs about as much as the command. */
    @Bean(destroyMethod = "shutdown")
    ClientResources lettuceResources(ObjectProvider<EventLoopGroupProvider> loops) {
        ClientResources.Builder resources = ClientResources.builder();
        loops.ifAvailable(resources::eventLoopGroupProvider);
        return resources
                .commandLatencyRecorder(CommandLatencyRecorder.disabled())
                .reconnectDelay(Delay.constant(Duration.ofMillis(250)))
                .nettyCustomizer(new NettyCustomizer() {
                    @Override
                    public void afterChannelInitialized(Channel channel) {
                        channel.pipeline()
                                .addFirst(new FlushConsolidationHandler(
                                        FlushConsolidationHandler.DEFAULT_EXPLICIT_FLUSH_AFTER_FLUSHES, true));
                    }
                })
                .build();
    }
}
