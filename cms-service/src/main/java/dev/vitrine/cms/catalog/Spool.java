package dev.vitrine.cms.catalog;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes any number of keyed values in bounded memory, and gives them back sorted by key; equal keys keep their order.
 * What does not fit is written to one temporary file in sorted runs, which reading merges. Small inputs never touch
 * the disk.
 */
public final class Spool implements AutoCloseable {
    private static final int BYTES_IN_MEMORY = 12 << 20;
    /** What holding an entry costs beyond its key and value. */
    private static final int OVERHEAD = 128;

    private final int capacity;
    private final List<Map.Entry<String, byte[]>> held = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private long size;
    private @Nullable FileChannel file;

    private record Run(FileChannel file, long start, int entries) {}

    public Spool() {
        this(BYTES_IN_MEMORY);
    }

    Spool(int capacity) {
        this.capacity = capacity;
    }

    public void add(String key, byte[] value) {
        held.add(Map.entry(key, value));
        size += key.length() + value.length + OVERHEAD;
        if (size > capacity) spill();
    }

    /** May be called more than once. */
    public void forEach(BiConsumer<String, byte[]> action) {
        if (runs.isEmpty()) {
            held.sort(Map.Entry.comparingByKey());
            held.forEach(entry -> action.accept(entry.getKey(), entry.getValue()));
            return;
        }
        spill();
        var cursors = new PriorityQueue<>(
                Comparator.comparing((Cursor cursor) -> cursor.key).thenComparingLong(cursor -> cursor.run.start()));
        try {
            for (Run run : runs) new Cursor(run).advanceInto(cursors);
            while (cursors.poll() instanceof Cursor cursor) {
                action.accept(cursor.key, cursor.readValue());
                cursor.advanceInto(cursors);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void spill() {
        held.sort(Map.Entry.comparingByKey());
        try {
            if (file == null)
                file = FileChannel.open(Files.createTempFile("vitrine-", ".spool"), READ, WRITE, DELETE_ON_CLOSE);
            runs.add(new Run(file, file.position(), held.size()));
            var out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16));
            for (Map.Entry<String, byte[]> entry : held) {
                out.writeUTF(entry.getKey());
                out.writeInt(entry.getValue().length);
                out.write(entry.getValue());
            }
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        held.clear();
        size = 0;
    }

    @Override
    public void close() throws IOException {
        held.clear();
        if (file != null) file.close();
    }

    /** Reads one run. Between entries it holds only the next key, since a value may be large and runs are many. */
    private static final class Cursor {
        private final Run run;
        private final DataInputStream in;
        private int left;
        private String key = "";

        Cursor(Run run) {
            this.run = run;
            this.left = run.entries();
            this.in = new DataInputStream(new BufferedInputStream(new InputStream() {
                private long position = run.start();

                @Override
                public int read() throws IOException {
                    byte[] one = new byte[1];
                    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
                }

                @Override
                public int read(byte[] into, int offset, int length) throws IOException {
                    int read = run.file().read(ByteBuffer.wrap(into, offset, length), position);
                    position += Math.max(read, 0);
                    return read;
                }
            }));
        }

        void advanceInto(PriorityQueue<Cursor> cursors) throws IOException {
            if (left-- == 0) return;
            key = in.readUTF();
            cursors.add(this);
        }

        byte[] readValue() throws IOException {
            byte[] value = new byte[in.readInt()];
            in.readFully(value);
            return value;
        }
    }
}
