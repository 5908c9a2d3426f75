package dev.vitrine.templating;

import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An expression with the shape of its value. */
record Traced(Expr expr, Shape shape) {
    static Traced data(Expr expr) {
        return new Traced(
                expr, expr instanceof Expr.Constant ? new Shape(Set.of(), Set.of(), false, expr) : Shape.DATA);
    }

    static Traced constant(@Nullable Object value) {
        return data(new Expr.Constant(value));
    }

    static Traced either(Predicate<Frame> condition, Traced then, Traced otherwise) {
        Expr first = then.expr;
        Expr second = otherwise.expr;
        return new Traced(
                frame -> (condition.test(frame) ? first : second).evaluate(frame), then.shape.or(otherwise.shape));
    }

    Traced orElse(Predicate<@Nullable Object> isMissing, Traced fallback) {
        Expr first = expr;
        Expr second = fallback.expr;
        Expr either = frame -> {
            Object value = first.evaluate(frame);
            return isMissing.test(value) ? second.evaluate(frame) : value;
        };
        return new Traced(either, shape.or(fallback.shape));
    }

    /** For any use that is not followed further, and so may read all of the value. */
    Expr consume(Context context) {
        if (!shape.fragments().isEmpty()) {
            throw context.error("a fragment can only be inserted, passed on or compared");
        }
        context.compilation().reads.addEveryField(shape);
        return expr;
    }

    /** For {@code ==}. Telling a value from null or from a fragment reads none of its fields. */
    Expr compareWith(Traced other, Context context) {
        if (!other.expr.equals(Expr.Constant.NULL) && !(other.shape.known() instanceof Fragment)) {
            context.compilation().reads.addEveryField(shape);
        }
        return expr;
    }
}
