package dev.vitrine.render;

import io.lettuce.core.resource.EventLoopGroupProvider;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.EventExecutorGroup;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/**
 * A node's threads: one event loop a processor, which Lettuce borrows so that a read of Redis wakes no other thread; and
 * a small pool for work that would hold a loop up.
 */
@Component
public final class Threads implements EventLoopGroupProvider, AutoCloseable {
    private static final int MAX_QUEUED = 4096;

    static {
        // Even Netty's sampling of buffers costs a twentieth of a cached page. Its own setting turns it back on.
        if (System.getProperty("io.netty.leakDetection.level") == null)
            ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
    }

    private final int processors = Runtime.getRuntime().availableProcessors();
    private final EventLoopGroup loops = new MultiThreadIoEventLoopGroup(
            processors,
            new DefaultThreadFactory("shop"),
            Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    private final ExecutorService slowWork = pool("decode");
    /** Apart from the rest, so that one heavy template cannot keep every other page from being loaded. */
    private final ExecutorService heavyRenders = pool("heavy-render");

    public EventLoopGroup loops() {
        return loops;
    }

    public Class<? extends ServerChannel> serverChannel() {
        return Epoll.isAvailable() ? EpollServerSocketChannel.class : NioServerSocketChannel.class;
    }

    public Executor slowWork() {
        return slowWork;
    }

    public Executor heavyRenders() {
        return heavyRenders;
    }

    private ExecutorService pool(String name) {
        return new ThreadPoolExecutor(
                processors,
                processors,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(MAX_QUEUED),
                new DefaultThreadFactory(name, true));
    }

    @Override
    public <T extends EventLoopGroup> T allocate(Class<T> type) {
        return type.cast(loops);
    }

    @Override
    public int threadPoolSize() {
        return processors;
    }

    /** The loops are only lent. */
    @Override
    public Future<Boolean> release(EventExecutorGroup group, long quietPeriod, long timeout, TimeUnit unit) {
        return ImmediateEventExecutor.INSTANCE.newSucceededFuture(true);
    }

    @Override
    public Future<Boolean> shutdown(long quietPeriod, long timeout, TimeUnit unit) {
        return release(loops, quietPeriod, timeout, unit);
    }

    @Override
    public void close() {
        slowWork.shutdownNow();
        heavyRenders.shutdownNow();
        var _ = loops.shutdownGracefully(0, 1, TimeUnit.SECONDS);
    }
}
