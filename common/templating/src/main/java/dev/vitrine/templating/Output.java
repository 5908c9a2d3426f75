package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Objects;

/** A rendered page in UTF-8, with marks where its long constant runs lie. Reusable, by one thread at a time. */
public final class Output {
    private static final int FIRST_SIZE = 4096;
    /** A larger array is let go at the next render, so that one huge page does not stay in every thread. */
    private static final int KEPT_SIZE = 512 * 1024;
    /** Text is encoded this many characters at a time, so that room is checked once for all of them. */
    private static final int CHUNK = 512;

    private static final int LONGEST_ESCAPE = "&#55296;".length();
    /** Bit n is set if HTML escapes the character n. All six are below 64. */
    private static final long ESCAPED = 1L | 1L << '"' | 1L << '&' | 1L << '\'' | 1L << '<' | 1L << '>';

    /** Here because an output, like the JDK's formats, belongs to one thread and outlives a render. */
    final Formats formats = new Formats();

    private final char[] chunk = new char[CHUNK];
    private byte[] bytes = new byte[FIRST_SIZE];
    private int length;
    private int limit;
    /** Pairs of an offset and a constant's index. */
    private int[] marks = new int[16];

    private int markCount;

    /** The page is the first {@link #length()} bytes. The next render overwrites them. */
    public byte[] array() {
        return bytes;
    }

    public int length() {
        return length;
    }

    /** How many long constant runs the page holds. They are in the page's order, and do not overlap. */
    public int markCount() {
        return markCount;
    }

    /** Where the i-th long constant run starts. */
    public int markOffset(int i) {
        return marks[2 * Objects.checkIndex(i, markCount)];
    }

    /** The i-th long constant run's index in {@link Plan#longConstants()}. */
    public int markConstant(int i) {
        return marks[2 * Objects.checkIndex(i, markCount) + 1];
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, UTF_8);
    }

    void reset(int limit) {
        if (bytes.length > KEPT_SIZE) bytes = new byte[FIRST_SIZE];
        this.limit = limit;
        length = 0;
        markCount = 0;
    }

    /** Notes that the long constant with this index is written next. */
    void mark(int constant) {
        if (2 * markCount == marks.length) marks = Arrays.copyOf(marks, 2 * marks.length);
        marks[2 * markCount] = length;
        marks[2 * markCount++ + 1] = constant;
    }

    /** Takes back what was written from {@code offset} on, which holds no marks. */
    String takeFrom(int offset) {
        var text = new String(bytes, offset, length - offset, UTF_8);
        length = offset;
        return text;
    }

    void write(byte[] run) {
        int at = length;
        advanceTo((long) at + run.length);
        reserve(at + run.length);
        System.arraycopy(run, 0, bytes, at, run.length);
    }

    void writeAscii(char c) {
        int at = length;
        advanceTo(at + 1L);
        reserve(at + 1);
        bytes[at] = (byte) c;
    }

    void writeRaw(String text) {
        if (text.length() > 64) write(text.getBytes(UTF_8));
        else encode(text, 0, text.length(), 0);
    }

    void writeEscaped(String text) {
        int size = text.length();
        int from = 0;
        while (size - from > CHUNK) {
            int to = from + CHUNK;
            if (Character.isHighSurrogate(text.charAt(to - 1))) to--;
            encode(text, from, to, ESCAPED);
            from = to;
        }
        encode(text, from, size, ESCAPED);
    }

    /** Escapes and encodes in one pass. Half a surrogate pair is escaped, or else becomes a question mark. */
    private void encode(String text, int from, int to, long escaped) {
        int count = to - from;
        reserve(length + count * LONGEST_ESCAPE);
        char[] in = chunk;
        text.getChars(from, to, in, 0);
        byte[] out = bytes;
        int at = length;
        for (int i = 0; i < count; i++) {
            char c = in[i];
            if (c < 0x80) {
                if (c >= 64 || (escaped >>> c & 1) == 0) out[at++] = (byte) c;
                else at = putEntity(c, at);
            } else if (c < 0x800) {
                out[at++] = (byte) (0xC0 | c >> 6);
                out[at++] = continuation(c);
            } else if (!Character.isSurrogate(c)) {
                out[at++] = (byte) (0xE0 | c >> 12);
                out[at++] = continuation(c >> 6);
                out[at++] = continuation(c);
            } else if (i + 1 < count && Character.isSurrogatePair(c, in[i + 1])) {
                int point = Character.toCodePoint(c, in[++i]);
                out[at++] = (byte) (0xF0 | point >> 18);
                out[at++] = continuation(point >> 12);
                out[at++] = continuation(point >> 6);
                out[at++] = continuation(point);
            } else if (escaped != 0) {
                at = putEntity(c, at);
            } else {
                out[at++] = '?';
            }
        }
        advanceTo(at);
    }

    private static byte continuation(int bits) {
        return (byte) (0x80 | (bits & 0x3F));
    }

    private int putEntity(char c, int at) {
        String entity = switch (c) {
            case '"' -> "&quot;";
            case '&' -> "&amp;";
            case '\'' -> "&#39;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            default -> "&#" + (int) c + ";";
        };
        for (int i = 0; i < entity.length(); i++) bytes[at + i] = (byte) entity.charAt(i);
        return at + entity.length();
    }

    private void advanceTo(long end) {
        if (end > limit) throw new Fault("the page is larger than the limit of " + limit + " bytes");
        length = (int) end;
    }

    private void reserve(int size) {
        if (size > bytes.length) grow(size);
    }

    private void grow(int size) {
        long largest = limit + (long) CHUNK * LONGEST_ESCAPE;
        bytes = Arrays.copyOf(bytes, (int) Math.max(size, Math.min(2L * bytes.length, largest)));
    }
}
