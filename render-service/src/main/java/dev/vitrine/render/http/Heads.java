package dev.vitrine.render.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.time.InstantSource;

/** Writes the head of a response from parts that are already bytes. One serves one thread. */
final class Heads {
    /** More than all the parts take, apart from a body's own headers. */
    static final int ROOM = 512;

    private static final byte[] OK = statusLine(HttpResponseStatus.OK);
    private static final byte[] NOT_MODIFIED = statusLine(HttpResponseStatus.NOT_MODIFIED);

    /** What happens to the connection afterwards. Its bytes also end the head. */
    enum Then {
        STAY("\r\n"),
        /** HTTP/1.0 has to be told. */
        KEEP_ALIVE("Connection: keep-alive\r\n\r\n"),
        CLOSE("Connection: close\r\n\r\n");

        @SuppressWarnings("ImmutableEnumChecker") // Never written to.
        private final byte[] bytes;

        Then(String text) {
            this.bytes = text.getBytes(US_ASCII);
        }
    }

    private final InstantSource clock;
    private long second;
    private byte[] date = {};

    Heads(InstantSource clock) {
        this.clock = clock;
    }

    void write(Reply reply, boolean notModified, Then then, ByteBuf out) {
        Body body = reply.body();
        out.writeBytes(notModified ? NOT_MODIFIED : reply.status().code() == 200 ? OK : statusLine(reply.status()))
                // Nothing may be modified after its date, though two changes in a second are dated a second apart.
                .writeBytes(date(Math.max(clock.millis() / 1000, body.modifiedSecond)))
                .writeBytes(body.headers, 0, notModified ? body.repeatedLength : body.headers.length)
                .writeBytes(reply.caching().headers)
                .writeBytes(reply.cacheStatus().header)
                .writeCharSequence(reply.headers(), US_ASCII);
        out.writeBytes(then.bytes);
    }

    private byte[] date(long now) {
        if (now != second) {
            second = now;
            date = ("Date: " + Body.date(now) + "\r\n").getBytes(US_ASCII);
        }
        return date;
    }

    private static byte[] statusLine(HttpResponseStatus status) {
        return ("HTTP/1.1 " + status + "\r\n").getBytes(US_ASCII);
    }
}
