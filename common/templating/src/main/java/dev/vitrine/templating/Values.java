package dev.vitrine.templating;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.temporal.Temporal;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.util.EvaluationUtils;

/**
 * What every kind of expression does with a value. Lists and maps may share their parts, so a short template can build
 * one whose text is astronomically long: each is {@linkplain #weigh weighed} before the JDK prints or compares it.
 */
final class Values {
    /** The value of {@code _}: leave the markup as it is. */
    static final Object NO_OP = new Object() {
        @Override
        public String toString() {
            return "_";
        }
    };

    private Values() {}

    static String text(Frame frame, @Nullable Object value, String ifNull) {
        if (value instanceof String text) return text;
        if (value == null) return ifNull;
        frame.make(weigh(frame, value));
        return value.toString();
    }

    static void append(Frame frame, StringBuilder to, String text) {
        frame.requireFits((long) to.length() + text.length());
        frame.make(text.length());
        to.append(text);
    }

    /** Thymeleaf's truth: all but null, false, zero, "false", "off" and "no". */
    static boolean isTrue(Frame frame, @Nullable Object value) {
        if (value instanceof Boolean truth) return truth;
        if (value instanceof String text) {
            if (text.length() > "false".length() && text.charAt(0) > ' ' && text.charAt(text.length() - 1) > ' ') {
                return true;
            }
            String word = frame.read(text).trim().toLowerCase(Locale.ROOT);
            return !word.equals("false") && !word.equals("off") && !word.equals("no");
        }
        return EvaluationUtils.evaluateAsBoolean(value);
    }

    static boolean equal(Frame frame, @Nullable Object left, @Nullable Object right) {
        if (left == null || right == null) return left == null && right == null;
        weigh(frame, left);
        return left.equals(right);
    }

    /** Orders two values of one class. */
    @SuppressWarnings("unchecked")
    static int compare(Frame frame, @Nullable Object left, @Nullable Object right) {
        if (!(left instanceof Comparable<?>) || right == null || left.getClass() != right.getClass()) {
            throw new Fault("cannot compare " + kind(left) + " with " + kind(right));
        }
        weigh(frame, left);
        return ((Comparable<Object>) left).compareTo(right);
    }

    /** Pays for one pass over a value, checks its depth, and returns about the length of its text. */
    static long weigh(Frame frame, @Nullable Object value) {
        return weigh(frame, value, 0);
    }

    private static long weigh(Frame frame, @Nullable Object value, int depth) {
        frame.charge(1);
        return switch (value) {
            case null -> 4;
            case String text -> frame.read(text).length();
            case BigDecimal number -> weighDigits(frame, number.precision());
            case BigInteger number -> weighDigits(frame, number.bitLength() / 3);
            case Number _ -> 8;
            case List<?> list -> weighAll(frame, list, depth);
            case Map<?, ?> map -> weighAll(frame, map.entrySet(), depth);
            case Map.Entry<?, ?> entry -> weigh(frame, entry.getKey(), depth) + weigh(frame, entry.getValue(), depth);
            case Loop.Status status -> 48 + weighAll(frame, Collections.singleton(status.current), depth);
            default -> 8;
        };
    }

    private static long weighDigits(Frame frame, int digits) {
        frame.charge(digits >> 3);
        return digits;
    }

    private static long weighAll(Frame frame, Collection<?> parts, int depth) {
        if (depth >= frame.limits.nesting()) {
            throw new Fault("a value nests deeper than the limit of " + frame.limits.nesting());
        }
        long length = 2;
        for (Object part : parts) length += 2 + weigh(frame, part, depth + 1);
        return length;
    }

    /** Names a value's type in an error. The value itself may be huge, or not for the reader's eyes. */
    static String kind(@Nullable Object value) {
        return switch (value) {
            case null -> "null";
            case String _ -> "a text";
            case Number _ -> "a number";
            case Boolean _ -> "a boolean";
            case List<?> _ -> "a list";
            case Map<?, ?> _ -> "a map";
            case Map.Entry<?, ?> _ -> "a map's entry";
            case Loop.Status _ -> "a loop's status";
            case Temporal _ -> "a date";
            case Locale _ -> "a locale";
            default -> "this value";
        };
    }
}
