package dev.vitrine.render.gzip;

import dev.vitrine.templating.Output;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Makes one gzip stream of a page, deflating only what differs from one request to the next.
 *
 * <p>Deflate blocks that end in a full flush stop on a byte and refer to nothing before them, so they can be laid end to
 * end. Most of a page is constant, and its {@link Piece}s are copied in. Each piece starts its dictionary anew, which
 * costs bytes, so only long runs are pieces. One joiner serves one thread.
 */
public final class GzipJoiner {
    private static final byte[] HEADER = {0x1f, (byte) 0x8b, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, (byte) 0xff};
    private static final byte[] EMPTY_LAST_BLOCK = {3, 0};
    /** A shorter run is stored: a call to zlib would cost more than its bytes are worth. */
    private static final int MIN_DEFLATED = 512;

    private static final int KEPT_BYTES = 256 * 1024;

    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
    private final CRC32 crc = new CRC32();
    private final ByteBuffer kept = ByteBuffer.allocate(KEPT_BYTES);

    /** The most that so many bytes can take once deflated, with room to spare. */
    static int bound(int length) {
        return length + length / 8 + 64;
    }

    /** {@code pieces} are those of the plan that wrote the page. */
    public byte[] join(Output page, List<Piece> pieces) {
        int room = bound(page.length()) + 2 * page.markCount() * bound(0);
        ByteBuffer out = (room <= KEPT_BYTES ? kept.clear() : ByteBuffer.allocate(room)).order(ByteOrder.LITTLE_ENDIAN);
        out.put(HEADER);
        int done = 0;
        int previous = -1;
        for (int mark = 0; mark < page.markCount(); mark++) {
            int constant = page.markConstant(mark);
            // A run in a loop is better found again by deflate than copied in again.
            if (constant <= previous) continue;
            previous = constant;
            Piece piece = pieces.get(constant);
            deflate(page.array(), done, page.markOffset(mark), out);
            out.put(piece.deflated);
            done = page.markOffset(mark) + piece.plainLength;
        }
        deflate(page.array(), done, page.length(), out);
        crc.reset();
        crc.update(page.array(), 0, page.length());
        out.put(EMPTY_LAST_BLOCK).putInt((int) crc.getValue()).putInt(page.length());
        return Arrays.copyOf(out.array(), out.position());
    }

    private void deflate(byte[] page, int from, int to, ByteBuffer out) {
        int length = to - from;
        if (length >= MIN_DEFLATED) {
            deflater.setInput(page, from, length);
            deflater.deflate(out, Deflater.FULL_FLUSH);
        } else if (length > 0) {
            out.put((byte) 0).putShort((short) length).putShort((short) ~length).put(page, from, length);
        }
    }
}
