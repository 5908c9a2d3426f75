package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A rendered page in UTF-8. Reusable, by one thread at a time. */
public final class Output {
    private byte[] bytes = new byte[0];
    private final int[] marks = new int[0];

    /** The page is the first {@link #length()} bytes. The next render overwrites them. */
    public byte[] array() {
        return bytes;
    }

    public int length() {
        return bytes.length;
    }

    /** How many long constant runs the page holds. */
    public int markCount() {
        return marks.length / 2;
    }

    /** Where the i-th long constant run starts. */
    public int markOffset(int i) {
        return marks[2 * i];
    }

    /** The i-th long constant run's index in {@link Plan#longConstants()}. */
    public int markConstant(int i) {
        return marks[2 * i + 1];
    }

    void set(byte[] page) {
        bytes = page;
    }

    @Override
    public String toString() {
        return new String(bytes, UTF_8);
    }
}
