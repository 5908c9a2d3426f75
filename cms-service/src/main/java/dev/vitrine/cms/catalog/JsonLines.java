package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/** Cuts a stream into lines, holding no more than one, and adds the line's number to any refusal. */
public final class JsonLines {
    private final CatalogLimits limits;
    private final ObjLongConsumer<String> records;
    private final ObjLongConsumer<Refusal> faults;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private long number = 1;
    private boolean tooLong;

    private JsonLines(CatalogLimits limits, ObjLongConsumer<String> records, ObjLongConsumer<Refusal> faults) {
        this.limits = limits;
        this.records = records;
        this.faults = faults;
    }

    /** Hands over each line that is not blank, and stops at the first that is refused. */
    static void read(InputStream body, CatalogLimits limits, Consumer<String> records) throws IOException {
        read(body, limits, (text, _) -> records.accept(text), (cause, number) -> {
            throw located(cause, number);
        });
    }

    /** Hands over each line that is not blank, or why it is refused, with its number. */
    public static void read(
            InputStream body, CatalogLimits limits, ObjLongConsumer<String> records, ObjLongConsumer<Refusal> faults)
            throws IOException {
        new JsonLines(limits, records, faults).readAll(body);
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
        if (tooLong) return;
        tooLong = line.size() + end - start > limits.recordBytes();
        if (tooLong) faults.accept(Refusal.tooLarge(limits.recordTooLarge()), number);
        else line.write(buffer, start, end - start);
    }

    private void endLine() {
        try {
            String text = tooLong ? "" : decode(line.toByteArray());
            if (!text.isBlank()) records.accept(text, number);
        } catch (Refusal refusal) {
            faults.accept(refusal, number);
        }
        line.reset();
        tooLong = false;
        number++;
    }

    private static Refusal located(Refusal cause, long number) {
        var refusal = new Refusal(
                cause.status(),
                "Nothing was stored. Each line is one record, and line " + number + " is wrong: " + cause.getMessage());
        cause.details().forEach(refusal::with);
        return refusal.with("line", number);
    }
}
