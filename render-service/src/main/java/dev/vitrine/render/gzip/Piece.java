package dev.vitrine.render.gzip;

import java.util.Arrays;
import java.util.zip.Deflater;

/** A long constant run of a template, deflated once and as hard as can be, ready to stand anywhere in a stream. */
public final class Piece {
    final int plainLength;
    final byte[] deflated;

    public Piece(byte[] plain) {
        try (var deflater = new Deflater(Deflater.BEST_COMPRESSION, true)) {
            deflater.setInput(plain);
            byte[] room = new byte[GzipJoiner.bound(plain.length)];
            this.deflated = Arrays.copyOf(room, deflater.deflate(room, 0, room.length, Deflater.FULL_FLUSH));
            this.plainLength = plain.length;
        }
    }
}
