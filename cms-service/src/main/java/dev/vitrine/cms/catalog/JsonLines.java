package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.function.Consumer;

/** Cuts a stream into lines, holding no more than one, and adds the line's number to any refusal. */
final class JsonLines {
    private final CatalogLimits limits;
    private final Consumer<String> records;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private long number = 1;

    private JsonLines(CatalogLimits limits, Consumer<String> records) {
        this.limits = limits;
        this.records = records;
    }

    /** Hands over each line that is not blank. */
    static void read(InputStream body, CatalogLimits limits, Consumer<String> records) throws IOException {
        new JsonLines(limits, records).readAll(body);
    }

    /** UTF-8 as text, without a byte-order mark. */
    static String decode(byte[] bytes) {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException _) {
            throw Refusal.invalid("The text is not UTF-8. Save it as UTF-8.");
        }
    }

    private void readAll(InputStream body) throws IOException {
        byte[] buffer = new byte[1 << 16];
        boolean afterReturn = false;
        for (int length = body.read(buffer); length >= 0; length = body.read(buffer)) {
            int start = 0;
            while (start < length) {
                int end = start;
                while (end < length && buffer[end] != '\n' && buffer[end] != '\r') end++;
                append(buffer, start, end);
                boolean secondHalfOfCrLf = afterReturn && end == start && buffer[end] == '\n';
                if (end < length && !secondHalfOfCrLf) endLine();
                afterReturn = end < length && buffer[end] == '\r';
                start = end + 1;
            }
        }
        endLine();
    }

    private void append(byte[] buffer, int start, int end) {
        if (line.size() + end - start > limits.recordBytes()) throw located(Refusal.tooLarge(limits.recordTooLarge()));
        line.write(buffer, start, end - start);
    }

    private void endLine() {
        try {
            String text = decode(line.toByteArray());
            if (!text.isBlank()) records.accept(text);
        } catch (Refusal refusal) {
            throw located(refusal);
        }
        line.reset();
        number++;
    }

    private Refusal located(Refusal cause) {
        var refusal = new Refusal(
                cause.status(),
                "Nothing was stored. Each line is one record, and line " + number + " is wrong: " + cause.getMessage());
        cause.details().forEach(refusal::with);
        return refusal.with("line", number);
    }
}
