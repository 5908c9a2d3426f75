package dev.vitrine.render.http;

import static java.util.Objects.requireNonNull;

import dev.vitrine.render.Threads;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Listens on the shop port. */
@Component
@EnableConfigurationProperties(ShopSettings.class)
public final class ShopServer implements SmartLifecycle {
    /** The method and the protocol, around the URL. */
    private static final int REST_OF_LINE = 32;

    /** What answers the requests. */
    public interface Shop {
        /** Called on an event loop, which {@code loop} runs tasks on. It must not block. */
        CompletableFuture<Reply> answer(Request request, Executor loop);
    }

    private final Shop shop;
    private final ShopSettings settings;
    private final Threads threads;
    private final MeterRegistry meters;
    private final ThreadLocal<Heads> heads;
    private final Map<HttpResponseStatus, Counter> answers = new ConcurrentHashMap<>();
    private final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);
    private volatile @Nullable Channel listener;

    @SuppressWarnings("ThreadLocalUsage") // There is one server for its threads.
    ShopServer(Shop shop, ShopSettings settings, Threads threads, MeterRegistry meters, Clock clock) {
        this.shop = shop;
        this.settings = settings;
        this.threads = threads;
        this.meters = meters;
        this.heads = ThreadLocal.withInitial(() -> new Heads(clock));
    }

    public int port() {
        return ((InetSocketAddress) requireNonNull(listener).localAddress()).getPort();
    }

    @Override
    public void start() {
        var bound = new ServerBootstrap()
                .group(threads.loops())
                .channel(threads.serverChannel())
                .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        accept(channel);
                    }
                })
                .bind(settings.address(), settings.port())
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            String cause = String.valueOf(bound.cause().getMessage());
            if (cause.contains("in use")) throw new PortInUseException(settings.port(), bound.cause());
            throw new IllegalStateException("The shop cannot listen on " + settings.address() + ": " + cause);
        }
        listener = bound.channel();
    }

    private void accept(Channel channel) {
        if (connections.size() >= settings.maxConnections()) {
            var _ = channel.close();
            return;
        }
        connections.add(channel);
        var limits = new HttpDecoderConfig()
                .setMaxInitialLineLength((int) settings.maxUrl().toBytes() + REST_OF_LINE)
                .setMaxHeaderSize((int) settings.maxHeaders().toBytes());
        channel.pipeline()
                .addLast(new HttpRequestDecoder(limits), new Connection(shop, settings, heads.get(), this::count));
    }

    private void count(HttpResponseStatus status) {
        Counter counter = answers.get(status);
        if (counter == null)
            counter = answers.computeIfAbsent(
                    status,
                    _ -> meters.counter(
                            "vitrine.shop.answers",
                            "status",
                            status.codeAsText().toString()));
        counter.increment();
    }

    @Override
    public void stop() {
        if (listener instanceof Channel open) open.close().awaitUninterruptibly();
        listener = null;
        connections.close().awaitUninterruptibly();
    }

    @Override
    public boolean isRunning() {
        return listener != null;
    }
}
