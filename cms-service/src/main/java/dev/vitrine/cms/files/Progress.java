package dev.vitrine.cms.files;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** How far an import is, for another thread to read. */
final class Progress {
    private volatile State state = new State("sending", 0);

    /** The stages are sending, reading, checking and storing. */
    record State(String stage, int percent) {}

    State state() {
        return state;
    }

    void at(String stage, long done, long total) {
        int percent = (int) (100 * done / Math.max(total, 1));
        if (percent != state.percent() || !stage.equals(state.stage())) state = new State(stage, percent);
    }

    InputStream reading(Path file) throws IOException {
        long size = Files.size(file);
        return new FilterInputStream(Files.newInputStream(file)) {
            private long done;

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = in.read(into, offset, length);
                done += Math.max(read, 0);
                if (read < 0) at("checking", 0, 1);
                else at("reading", done, size);
                return read;
            }
        };
    }
}
