package dev.vitrine.templating;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.util.EvaluationUtils;

/** Thymeleaf's operators, outside {@code ${…}}. They work in decimals, and take a text that looks like one as one. */
final class Decimals {
    /** Bounds digits and exponent: {@code 1e999999999 + 1} is a gigabyte. */
    private static final int MAX_DIGITS = 200;

    private Decimals() {}

    /** The value as a number, or null if it is not one. */
    static @Nullable BigDecimal of(Frame frame, @Nullable Object value) {
        if (value instanceof String text) {
            // Thymeleaf finds out by a failed parse, which is slow.
            String trimmed = frame.read(text).trim();
            for (int i = 0; i < trimmed.length(); i++) {
                char c = trimmed.charAt(i);
                if (!Character.isDigit(c) && "+-.eE".indexOf(c) < 0) return null;
            }
            if (trimmed.length() > MAX_DIGITS) throw tooLong();
            frame.charge(8);
        }
        return EvaluationUtils.evaluateAsNumber(value);
    }

    /** The value as an operand of arithmetic. */
    static BigDecimal require(Frame frame, @Nullable Object value) {
        BigDecimal number = of(frame, value);
        if (number == null) throw new Fault("cannot calculate with " + Values.kind(value));
        return bounded(frame, number);
    }

    /** Refuses a number that is too long to calculate with or to format, and pays for a long one. */
    static <N extends Number> N bounded(Frame frame, N number) {
        long digits = switch (number) {
            case BigDecimal decimal -> Math.max(decimal.precision(), Math.abs((long) decimal.scale()));
            case BigInteger integer -> integer.bitLength() * 3L / 10;
            default -> 0;
        };
        if (digits > MAX_DIGITS) throw tooLong();
        frame.charge(digits >> 2);
        return number;
    }

    private static Fault tooLong() {
        return new Fault("a number has more than the limit of " + MAX_DIGITS + " digits");
    }

    static BigDecimal divide(Frame frame, BigDecimal left, BigDecimal right) {
        if (right.signum() == 0) throw new Fault("division by zero");
        frame.charge(16 + left.precision() + right.precision());
        try {
            return left.divide(right);
        } catch (ArithmeticException endless) {
            return left.divide(right, Math.max(Math.max(left.scale(), right.scale()), 10), RoundingMode.HALF_UP);
        }
    }

    static boolean equal(Frame frame, @Nullable Object left, @Nullable Object right) {
        BigDecimal a = of(frame, left);
        BigDecimal b = a == null ? null : of(frame, right);
        if (a == null || b == null) return Values.equal(frame, left, right);
        return a.compareTo(b) == 0;
    }

    static int compare(Frame frame, @Nullable Object left, @Nullable Object right) {
        BigDecimal a = of(frame, left);
        BigDecimal b = a == null ? null : of(frame, right);
        return a != null && b != null ? a.compareTo(b) : Values.compare(frame, left, right);
    }

    /**
     * {@code a + b} where only the values tell adding from joining. Once a sum has joined, the sums around it join
     * too, even if its text looks like a number.
     */
    record Sum(Expr left, Expr right) implements Expr {
        private record Joined(String text) {}

        @Override
        public @Nullable Object evaluate(Frame frame) {
            return unwrap(operand(this, frame));
        }

        private static @Nullable Object operand(Expr expr, Frame frame) {
            if (!(expr instanceof Sum(Expr first, Expr second))) return expr.evaluate(frame);
            Object left = operand(first, frame);
            Object right = operand(second, frame);
            BigDecimal a = of(frame, left);
            BigDecimal b = a == null ? null : of(frame, right);
            if (a != null && b != null) return bounded(frame, a).add(bounded(frame, b));
            return new Joined(
                    concat(frame, Values.text(frame, unwrap(left), "null"), Values.text(frame, unwrap(right), "null")));
        }

        private static @Nullable Object unwrap(@Nullable Object value) {
            return value instanceof Joined(String text) ? text : value;
        }
    }

    static String concat(Frame frame, String left, String right) {
        frame.make((long) left.length() + right.length());
        return left + right;
    }
}
