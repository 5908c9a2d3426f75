package dev.vitrine.templating;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** SpEL's operators, inside {@code ${…}}. As in Java, the wider operand decides the type, so {@code 7 / 2} is 3. */
enum SpelOperator {
    ADD(BigDecimal::add, Double::sum, BigInteger::add, Long::sum),
    SUBTRACT(BigDecimal::subtract, (a, b) -> a - b, BigInteger::subtract, (a, b) -> a - b),
    MULTIPLY(BigDecimal::multiply, (a, b) -> a * b, BigInteger::multiply, (a, b) -> a * b),
    DIVIDE(
            (a, b) -> a.divide(b, Math.max(a.scale(), b.scale()), RoundingMode.HALF_EVEN),
            (a, b) -> a / b,
            BigInteger::divide,
            (a, b) -> a / b),
    REMAINDER(BigDecimal::remainder, (a, b) -> a % b, BigInteger::remainder, (a, b) -> a % b);

    @SuppressWarnings("ImmutableEnumChecker")
    private final ByType byType;

    private record ByType(
            BinaryOperator<BigDecimal> decimals,
            DoubleBinaryOperator doubles,
            BinaryOperator<BigInteger> integers,
            LongBinaryOperator longs) {}

    SpelOperator(
            BinaryOperator<BigDecimal> decimals,
            DoubleBinaryOperator doubles,
            BinaryOperator<BigInteger> integers,
            LongBinaryOperator longs) {
        byType = new ByType(decimals, doubles, integers, longs);
    }

    Object apply(Frame frame, @Nullable Object left, @Nullable Object right) {
        if (left instanceof Number a && right instanceof Number b) {
            return calculate(Decimals.bounded(frame, a), Decimals.bounded(frame, b));
        }
        if (this == ADD && (left instanceof String || right instanceof String)) {
            return Decimals.concat(frame, joinable(frame, left), joinable(frame, right));
        }
        throw new Fault("cannot calculate with " + Values.kind(left) + " and " + Values.kind(right));
    }

    static Object negate(Frame frame, @Nullable Object value) {
        return value instanceof BigDecimal decimal
                ? Decimals.bounded(frame, decimal).negate()
                : SUBTRACT.apply(frame, 0, value);
    }

    private static String joinable(Frame frame, @Nullable Object value) {
        return Values.text(frame, value instanceof List ? Conversions.toText(frame, value) : value, "null");
    }

    private Number calculate(Number a, Number b) {
        if (a instanceof BigDecimal || b instanceof BigDecimal) return byType.decimals.apply(decimal(a), decimal(b));
        if (a instanceof Double || b instanceof Double) {
            return byType.doubles.applyAsDouble(a.doubleValue(), b.doubleValue());
        }
        if (a instanceof BigInteger || b instanceof BigInteger) return byType.integers.apply(integer(a), integer(b));
        long result = byType.longs.applyAsLong(a.longValue(), b.longValue());
        if (a instanceof Long || b instanceof Long) return result;
        return (int) result;
    }

    static boolean equal(Frame frame, @Nullable Object left, @Nullable Object right) {
        if (left instanceof Number && right instanceof Number) return holds(frame, left, right, order -> order == 0);
        return Values.equal(frame, left, right);
    }

    /** Tests the order of two values. Null comes before everything, and NaN fails every test. */
    static boolean holds(Frame frame, @Nullable Object left, @Nullable Object right, IntPredicate test) {
        if (left == null || right == null) return test.test(Boolean.compare(left != null, right != null));
        if (!(left instanceof Number a && right instanceof Number b)) {
            return test.test(Values.compare(frame, left, right));
        }
        if (a instanceof BigDecimal || b instanceof BigDecimal)
            return test.test(decimal(a).compareTo(decimal(b)));
        if (a instanceof Double || b instanceof Double) {
            double x = a.doubleValue();
            double y = b.doubleValue();
            return !Double.isNaN(x) && !Double.isNaN(y) && test.test(x == y ? 0 : Double.compare(x, y));
        }
        if (a instanceof BigInteger || b instanceof BigInteger)
            return test.test(integer(a).compareTo(integer(b)));
        return test.test(Long.compare(a.longValue(), b.longValue()));
    }

    static BigDecimal decimal(Number number) {
        return switch (number) {
            case BigDecimal decimal -> decimal;
            case Integer _, Long _ -> BigDecimal.valueOf(number.longValue());
            default -> new BigDecimal(number.toString());
        };
    }

    private static BigInteger integer(Number number) {
        return number instanceof BigInteger integer ? integer : BigInteger.valueOf(number.longValue());
    }
}
