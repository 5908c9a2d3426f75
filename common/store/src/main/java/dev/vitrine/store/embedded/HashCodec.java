package dev.vitrine.store.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A hash as one value: each field's name and then its value, both led by their length. */
final class HashCodec {
    private HashCodec() {}

    static byte[] encode(Map<String, byte[]> hash) {
        List<byte[]> pieces = new ArrayList<>();
        hash.forEach((name, value) -> Collections.addAll(pieces, name.getBytes(UTF_8), value));
        ByteBuffer out = ByteBuffer.allocate(
                pieces.stream().mapToInt(piece -> Integer.BYTES + piece.length).sum());
        pieces.forEach(piece -> out.putInt(piece.length).put(piece));
        return out.array();
    }

    static Map<String, byte[]> decode(byte[] encoded) {
        Map<String, byte[]> hash = new HashMap<>();
        ByteBuffer in = ByteBuffer.wrap(encoded);
        while (in.hasRemaining()) hash.put(new String(next(in), UTF_8), next(in));
        return hash;
    }

    private static byte[] next(ByteBuffer in) {
        byte[] piece = new byte[in.getInt()];
        in.get(piece);
        return piece;
    }
}
