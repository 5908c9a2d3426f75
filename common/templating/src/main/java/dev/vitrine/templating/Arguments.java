package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values that a method is called with, converted as SpEL would and paid for as they are taken. */
final class Arguments {
    final Frame frame;
    private final @Nullable Object[] values;

    Arguments(Frame frame, @Nullable Object[] values) {
        this.frame = frame;
        this.values = values;
    }

    int count() {
        return values.length;
    }

    @Nullable
    Object any(int i) {
        return values[i];
    }

    /** Any value's text. */
    @Nullable
    String printed(int i) {
        return values[i] == null ? null : frame.read(Values.text(frame, values[i], ""));
    }

    /** A text that is about to be escaped, by which each character may become {@code growth}. */
    @Nullable
    String toEscape(int i, int growth) {
        String text = printed(i);
        if (text != null) frame.make((long) text.length() * growth);
        return text;
    }

    String text(int i) {
        return frame.read(Conversions.required(Conversions.toText(frame, values[i]), "a text"));
    }

    /** A text that the first argument is searched for. At worst that compares all of it at every position. */
    String sought(int i) {
        String sought = text(i);
        frame.charge((long) length(0) * sought.length() / 256);
        return sought;
    }

    /** Pays for replacing the second argument by the third, all through the first. */
    void payForReplacing() {
        String text = Objects.requireNonNullElse(printed(0), "");
        String before = sought(1);
        long count = 0;
        if (before.isEmpty()) {
            count = text.length() + 1L;
        } else {
            for (int at = text.indexOf(before); at >= 0; at = text.indexOf(before, at + before.length())) count++;
        }
        frame.charge(count >> 2);
        frame.make(text.length() + count * text(2).length());
    }

    int length(int i) {
        String text = printed(i);
        return text == null ? 0 : text.length();
    }

    int integer(int i) {
        return Conversions.toInt(frame, values[i]);
    }

    @Nullable
    Number number(int i) {
        return Conversions.toNumber(frame, values[i]);
    }

    List<?> list(int i) {
        return Conversions.required(Conversions.toList(frame, values[i]), "a list");
    }

    Map<?, ?> map(int i) {
        if (values[i] instanceof Map<?, ?> map) return map;
        throw Conversions.mismatch("a map", values[i]);
    }

    List<?> copy(Collection<?> items) {
        frame.charge(items.size());
        return new ArrayList<>(items);
    }
}
