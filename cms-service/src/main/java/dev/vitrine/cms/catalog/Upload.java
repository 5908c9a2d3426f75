package dev.vitrine.cms.catalog;

import dev.vitrine.model.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.util.unit.DataSize;

/** A request's body, refused as soon as it is known to be too large. */
public final class Upload extends FilterInputStream {
    private final long limit;
    private long count;

    private Upload(InputStream body, long limit) {
        super(body);
        this.limit = limit;
    }

    public static InputStream of(HttpServletRequest request, DataSize limit) throws IOException {
        var upload = new Upload(request.getInputStream(), limit.toBytes());
        upload.check(request.getContentLengthLong());
        return upload;
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        if (next >= 0) check(++count);
        return next;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = in.read(into, offset, length);
        count += Math.max(read, 0);
        check(count);
        return read;
    }

    private void check(long size) {
        if (size > limit) throw Refusal.tooLarge("The body may have at most %,d bytes.".formatted(limit));
    }
}
