package dev.vitrine.templating;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A compiled expression. The forms that the compiler looks into are records; the rest are lambdas. */
@FunctionalInterface
interface Expr {
    @Nullable
    Object evaluate(Frame frame);

    /** What the value's text is sure to start with. */
    default String prefix() {
        return "";
    }

    /** A text, number, boolean or null. */
    record Constant(@Nullable Object value) implements Expr {
        static final Constant NULL = new Constant(null);

        @Override
        public @Nullable Object evaluate(Frame frame) {
            return value;
        }

        @Override
        public String prefix() {
            return text("");
        }

        String text(String ifNull) {
            return Objects.toString(value, ifNull);
        }
    }

    record Variable(int slot) implements Expr {
        @Override
        public @Nullable Object evaluate(Frame frame) {
            return frame.slots[slot];
        }
    }

    /** {@code ${variable.name}}, most of every template. */
    record Field(int slot, String name) implements Expr {
        @Override
        public @Nullable Object evaluate(Frame frame) {
            return Members.property(frame, frame.slots[slot], name);
        }
    }

    /** {@code |…|}, or a sum with a literal text in it. Null counts as "null". */
    record Concat(List<Expr> parts) implements Expr {
        @Override
        public String evaluate(Frame frame) {
            var joined = new StringBuilder(64);
            for (Expr part : parts) Values.append(frame, joined, Values.text(frame, part.evaluate(frame), "null"));
            return joined.toString();
        }

        @Override
        public String prefix() {
            return parts.getFirst().prefix();
        }
    }

    static @Nullable Object[] evaluateAll(List<Expr> all, Frame frame) {
        @Nullable Object[] values = new Object[all.size()];
        for (int i = 0; i < values.length; i++) values[i] = all.get(i).evaluate(frame);
        return values;
    }
}
