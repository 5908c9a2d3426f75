package dev.vitrine.render.http;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.vitrine.model.Refusal;
import dev.vitrine.render.read.Unavailable;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/**
 * One shopper's connection. Requests are answered one at a time and in order; reading stops while some wait, and a long
 * body goes out in slices as the client takes them. So however a client behaves, it holds a bounded amount of memory.
 */
final class Connection extends ChannelInboundHandlerAdapter {
    private static final Logger log = LoggerFactory.getLogger(Connection.class);
    private static final int SLICE = 64 * 1024;
    private static final int CHECKS_PER_TIMEOUT = 5;
    private static final byte[] NOTHING = {};

    private final ShopServer.Shop shop;
    private final ShopSettings settings;
    private final Heads heads;
    private final Consumer<HttpResponseStatus> counter;
    private final Queue<HttpRequest> waiting = new ArrayDeque<>(2);
    private boolean answering;
    private byte[] body = NOTHING;
    private int sent;
    private boolean closeAfterBody;
    private boolean inputEnded;
    private int idleChecks;
    private @Nullable ScheduledFuture<?> idleTimer;

    Connection(ShopServer.Shop shop, ShopSettings settings, Heads heads, Consumer<HttpResponseStatus> counter) {
        this.shop = shop;
        this.settings = settings;
        this.heads = heads;
        this.counter = counter;
    }

    /** Only writes count, so a client that trickles in its request, or never reads, is as idle as a silent one. */
    @Override
    public void channelActive(ChannelHandlerContext context) {
        long period = settings.idleTimeout().dividedBy(CHECKS_PER_TIMEOUT).toNanos();
        Runnable check = () -> {
            if (++idleChecks <= CHECKS_PER_TIMEOUT) return;
            var _ = context.close();
        };
        idleTimer = context.executor().scheduleWithFixedDelay(check, period, period, TimeUnit.NANOSECONDS);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (idleTimer != null) idleTimer.cancel(false);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest request) {
            waiting.add(request);
            advance(context);
        } else if (message instanceof HttpObject content
                && content.decoderResult().isFailure()) {
            var _ = context.close();
        }
        ReferenceCountUtil.release(message);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        context.flush();
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        // Not from here, since this is also called in the middle of a write.
        if (context.channel().isWritable()) context.executor().execute(() -> advanceAndFlush(context));
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            inputEnded = true;
            advanceAndFlush(context);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (!(cause instanceof IOException)) log.warn("A shopper's connection failed.", cause);
        var _ = context.close();
    }

    private void advanceAndFlush(ChannelHandlerContext context) {
        advance(context);
        context.flush();
    }

    private void advance(ChannelHandlerContext context) {
        while (!answering && context.channel().isWritable()) {
            if (sent < body.length) {
                writeSlice(context, context.alloc().ioBuffer(Math.min(SLICE, body.length - sent)));
            } else if (closeAfterBody || (inputEnded && waiting.isEmpty())) {
                answering = true;
                var _ = context.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
            } else if (waiting.poll() instanceof HttpRequest request) {
                begin(context, request);
            } else {
                break;
            }
        }
        if (context.channel().config().isAutoRead() != waiting.isEmpty())
            context.channel().config().setAutoRead(waiting.isEmpty());
    }

    private void begin(ChannelHandlerContext context, HttpRequest request) {
        CompletableFuture<Reply> reply = answer(context, request);
        if (reply.isDone() && !reply.isCompletedExceptionally()) {
            write(context, request, reply.join());
            return;
        }
        answering = true;
        var _ = reply.exceptionally(Connection::failed)
                .thenAcceptAsync(
                        ready -> {
                            answering = false;
                            write(context, request, ready);
                            advanceAndFlush(context);
                        },
                        context.executor());
    }

    private CompletableFuture<Reply> answer(ChannelHandlerContext context, HttpRequest request) {
        if (request.decoderResult().isFailure())
            return completedFuture(unreadable(request.decoderResult().cause()));
        if (request.uri().length() > settings.maxUrl().toBytes()) return completedFuture(urlTooLong());
        if (!isRead(request)) return completedFuture(ErrorPages.NOT_ALLOWED);
        try {
            var client = (InetSocketAddress) context.channel().remoteAddress();
            return shop.answer(Request.parse(request.uri(), request.headers(), client), task -> {
                if (context.executor().inEventLoop()) task.run();
                else context.executor().execute(task);
            });
        } catch (RuntimeException e) {
            return failedFuture(e);
        }
    }

    private void write(ChannelHandlerContext context, HttpRequest request, Reply reply) {
        boolean notModified = reply.body().isHeldBy(request.headers());
        closeAfterBody = request.decoderResult().isFailure() || !isRead(request) || !HttpUtil.isKeepAlive(request);
        Heads.Then then = closeAfterBody
                ? Heads.Then.CLOSE
                : request.protocolVersion().isKeepAliveDefault() ? Heads.Then.STAY : Heads.Then.KEEP_ALIVE;
        body = notModified || request.method().equals(HttpMethod.HEAD) ? NOTHING : reply.body().bytes;
        sent = 0;
        ByteBuf out = context.alloc().ioBuffer(Heads.ROOM + reply.body().headers.length + Math.min(SLICE, body.length));
        heads.write(reply, notModified, then, out);
        writeSlice(context, out);
        counter.accept(notModified ? HttpResponseStatus.NOT_MODIFIED : reply.status());
    }

    private void writeSlice(ChannelHandlerContext context, ByteBuf out) {
        int length = Math.min(SLICE, body.length - sent);
        out.writeBytes(body, sent, length);
        sent += length;
        if (sent == body.length) body = NOTHING;
        idleChecks = 0;
        var _ = context.write(out, context.voidPromise());
    }

    private static boolean isRead(HttpRequest request) {
        return request.method().equals(HttpMethod.GET) || request.method().equals(HttpMethod.HEAD);
    }

    private Reply unreadable(Throwable cause) {
        return switch (cause) {
            case TooLongHttpLineException _ -> urlTooLong();
            case TooLongHttpHeaderException _ ->
                ErrorPages.refusal(
                        HttpResponseStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
                        "A request's headers can be at most "
                                + settings.maxHeaders().toBytes() + " bytes long.");
            default -> ErrorPages.refusal(HttpResponseStatus.BAD_REQUEST, "The request is not valid HTTP.");
        };
    }

    private Reply urlTooLong() {
        return ErrorPages.refusal(
                HttpResponseStatus.REQUEST_URI_TOO_LONG,
                "A URL can be at most " + settings.maxUrl().toBytes() + " bytes long.");
    }

    private static Reply failed(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof Refusal refusal)
            return ErrorPages.refusal(HttpResponseStatus.BAD_REQUEST, refusal.getMessage());
        if (!Unavailable.isCauseOf(failure)) log.error("A request failed.", cause);
        return ErrorPages.UNAVAILABLE;
    }
}
