package dev.vitrine.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Fields as they were read from the store. A long value is stored as gzip, and unpacked only when asked for. */
public final class Stored {
    private static final int PACK_ABOVE = 4096;
    private static final byte GZIP_FIRST_BYTE = 0x1f;

    private final Map<String, byte[]> raw;

    public Stored(Map<String, byte[]> raw) {
        this.raw = raw;
    }

    /** Null if the store knows nothing about the hash. */
    public @Nullable Stamp stamp() {
        return stamp("");
    }

    /** Null if the store knows nothing about this field. */
    public @Nullable Stamp stamp(String field) {
        return raw.get(Stamp.FIELD + field) instanceof byte[] stored ? Stamp.parse(stored) : null;
    }

    public Map<String, byte[]> values() {
        Map<String, byte[]> values = HashMap.newHashMap(raw.size());
        raw.forEach((field, stored) -> {
            if (!field.startsWith(Stamp.FIELD)) values.put(field, unpack(stored));
        });
        return values;
    }

    /** The fields that have a value. */
    public Set<String> fields() {
        Set<String> fields = new HashSet<>(raw.keySet());
        fields.removeIf(field -> field.startsWith(Stamp.FIELD));
        return fields;
    }

    /** In bytes, as stored. */
    public int size() {
        int size = 0;
        for (byte[] stored : raw.values()) size += stored.length;
        return size;
    }

    /** In bytes, once unpacked. Gzip ends in that length. */
    public int unpackedSize() {
        int size = 0;
        for (byte[] stored : raw.values()) {
            size += looksPacked(stored)
                    ? Integer.reverseBytes(ByteBuffer.wrap(stored).getInt(stored.length - Integer.BYTES))
                    : stored.length;
        }
        return size;
    }

    /** Those of these fields that the store knows nothing about. */
    public List<String> unknown(List<String> fields) {
        return fields.stream()
                .filter(field -> !raw.containsKey(Stamp.FIELD + field))
                .toList();
    }

    /** A value as it is stored. One that only looks packed is packed too, so the first byte always tells. */
    public static byte[] pack(byte[] value) {
        if (value.length <= PACK_ABOVE && !looksPacked(value)) return value;
        var packed = new ByteArrayOutputStream(value.length / 3);
        try (var gzip = new GZIPOutputStream(packed, PACK_ABOVE)) {
            gzip.write(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static byte[] unpack(byte[] stored) {
        if (!looksPacked(stored)) return stored;
        try (var gzip = new GZIPInputStream(new ByteArrayInputStream(stored), PACK_ABOVE)) {
            return gzip.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean looksPacked(byte[] bytes) {
        return bytes.length > 0 && bytes[0] == GZIP_FIRST_BYTE;
    }
}
