package dev.vitrine.render.gzip;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Whole bodies, for work that is done once and served often. */
public final class Gzip {
    private Gzip() {}

    public static byte[] compressHard(byte[] plain) {
        var packed = new ByteArrayOutputStream(plain.length / 4);
        try (var gzip = new GZIPOutputStream(packed, 8192) {
            {
                def.setLevel(Deflater.BEST_COMPRESSION);
            }
        }) {
            gzip.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    public static byte[] expand(byte[] packed, int length) {
        try (var gzip = new GZIPInputStream(new ByteArrayInputStream(packed), 8192)) {
            byte[] plain = new byte[length];
            gzip.readNBytes(plain, 0, length);
            return plain;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
