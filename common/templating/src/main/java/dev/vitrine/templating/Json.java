package dev.vitrine.templating;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a value for {@code th:inline="javascript"}: JSON in ASCII that cannot end a script, a string or a tag. */
final class Json {
    private static final String HEX = "0123456789ABCDEF";

    private Json() {}

    static void write(Frame frame, @Nullable Object value) {
        frame.make(Values.weigh(frame, value));
        write(frame.out, value);
    }

    private static void write(Output out, @Nullable Object value) {
        switch (value) {
            case null -> out.writeRaw("null");
            case String text -> writeString(out, text);
            case Double number when !Double.isFinite(number) -> writeString(out, number.toString());
            case Number _, Boolean _ -> out.writeRaw(value.toString());
            case List<?> list -> writeArray(out, list);
            case Map<?, ?> map -> writeObject(out, map.entrySet());
            case Map.Entry<?, ?> entry -> writeObject(out, List.of(entry));
            case Locale locale -> writeString(out, locale.toString());
            default -> throw new Fault("cannot write " + Values.kind(value) + " as JSON");
        }
    }

    private static void writeArray(Output out, List<?> items) {
        out.writeAscii('[');
        boolean first = true;
        for (Object item : items) {
            if (!first) out.writeAscii(',');
            first = false;
            write(out, item);
        }
        out.writeAscii(']');
    }

    private static void writeObject(Output out, Collection<? extends Map.Entry<?, ?>> entries) {
        out.writeAscii('{');
        boolean first = true;
        for (Map.Entry<?, ?> entry : entries) {
            if (!first) out.writeAscii(',');
            first = false;
            writeString(out, String.valueOf(entry.getKey()));
            out.writeAscii(':');
            write(out, entry.getValue());
        }
        out.writeAscii('}');
    }

    private static void writeString(Output out, String text) {
        out.writeAscii('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"', '\\', '/' -> writeShortEscape(out, c);
                case '\b' -> writeShortEscape(out, 'b');
                case '\t' -> writeShortEscape(out, 't');
                case '\n' -> writeShortEscape(out, 'n');
                case '\f' -> writeShortEscape(out, 'f');
                case '\r' -> writeShortEscape(out, 'r');
                case '&', '<', '>', '`' -> writeLongEscape(out, c);
                default -> {
                    if (c < ' ' || c > '~' || (c == '$' && text.startsWith("{", i + 1))) writeLongEscape(out, c);
                    else out.writeAscii(c);
                }
            }
        }
        out.writeAscii('"');
    }

    private static void writeShortEscape(Output out, char c) {
        out.writeAscii('\\');
        out.writeAscii(c);
    }

    private static void writeLongEscape(Output out, char c) {
        writeShortEscape(out, 'u');
        for (int shift = 12; shift >= 0; shift -= 4) out.writeAscii(HEX.charAt(c >> shift & 15));
    }
}
