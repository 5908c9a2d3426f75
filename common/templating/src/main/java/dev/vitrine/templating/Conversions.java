package dev.vitrine.templating;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.core.convert.ConversionException;
import org.springframework.core.convert.support.DefaultConversionService;

/** The conversions that SpEL makes for a condition, an index or an argument. Null stays null where it may. */
final class Conversions {
    private static final int LONGEST_SCALAR = 200;

    private Conversions() {}

    /** A list becomes its items, joined by commas. */
    static @Nullable String toText(Frame frame, @Nullable Object value) {
        if (value == null) return null;
        if (value instanceof Map) throw new Fault("expected a text, but found a map");
        if (!(value instanceof List<?> list)) return Values.text(frame, value, "");
        frame.make(Values.weigh(frame, list));
        return list.stream().map(item -> String.valueOf(toText(frame, item))).collect(Collectors.joining(","));
    }

    static boolean toBoolean(Frame frame, @Nullable Object value) {
        if (value instanceof Boolean truth) return truth;
        return required(scalar(frame, value, Boolean.class, "true or false"), "true or false");
    }

    static int toInt(Frame frame, @Nullable Object value) {
        if (value instanceof Integer number) return number;
        return required(scalar(frame, value, Integer.class, "a whole number"), "a whole number");
    }

    static @Nullable Number toNumber(Frame frame, @Nullable Object value) {
        Number number = value instanceof Number given ? given : scalar(frame, value, Number.class, "a number");
        return number == null ? null : Decimals.bounded(frame, number);
    }

    /** A text is split at its commas; any other single value becomes a list of one. */
    static @Nullable List<?> toList(Frame frame, @Nullable Object value) {
        return switch (value) {
            case null -> null;
            case List<?> list -> list;
            case String text -> {
                frame.charge(text.length());
                yield DefaultConversionService.getSharedInstance().convert(text, List.class);
            }
            default -> List.of(value);
        };
    }

    static <T> T required(@Nullable T value, String expected) {
        if (value == null) throw new Fault("expected " + expected + ", but found null");
        return value;
    }

    private static <T> @Nullable T scalar(Frame frame, @Nullable Object value, Class<T> type, String expected) {
        if (value instanceof List<?> list) {
            Values.weigh(frame, list);
            return list.isEmpty() ? null : scalar(frame, list.getFirst(), type, expected);
        }
        if (value == null || type.isInstance(value)) return type.cast(value);
        if (value instanceof Number number) Decimals.bounded(frame, number);
        if (value instanceof Number || (value instanceof String text && text.length() <= LONGEST_SCALAR)) {
            try {
                frame.charge(8);
                return DefaultConversionService.getSharedInstance().convert(value, type);
            } catch (ConversionException e) {
                throw mismatch(expected, value);
            }
        }
        throw mismatch(expected, value);
    }

    static Fault mismatch(String expected, @Nullable Object found) {
        return new Fault("expected " + expected + ", but found " + Values.kind(found));
    }
}
