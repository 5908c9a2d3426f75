package dev.vitrine.templating;

import org.jspecify.annotations.Nullable;
import org.thymeleaf.util.EvaluationUtils;

/**
 * One change that a {@code th:*} attribute makes to a tag.
 *
 * @param target the name of the attribute that it sets
 */
record Edit(Kind kind, String target, Expr value, boolean mayBeNoOp, Place place) {
    enum Kind {
        /** Takes the place of its {@code th:*} attribute, even with no value: {@code th:href}. */
        REPLACE,
        /** The same, but no value removes the target: {@code th:title}. */
        REPLACE_OR_REMOVE,
        /** Joins the end of the tag, or with no value removes the target: {@code th:attr}. */
        SET,
        /** {@code th:checked}. */
        BOOLEAN,
        APPEND,
        APPEND_WITH_SPACE,
        PREPEND;

        boolean takesItsPlace() {
            return this == REPLACE || this == REPLACE_OR_REMOVE;
        }

        boolean adds() {
            return this == APPEND || this == APPEND_WITH_SPACE || this == PREPEND;
        }
    }

    /** All that a value has to say about how the tag is laid out. */
    enum Outcome {
        PRESENT,
        ABSENT,
        NO_OP
    }

    /** The outcome that every render has, or null if it depends on data. */
    @Nullable
    Outcome fixedOutcome() {
        if (mayBeNoOp) return null;
        if (kind == Kind.BOOLEAN) {
            if (!(value instanceof Expr.Constant(Object constant))) return null;
            return EvaluationUtils.evaluateAsBoolean(constant) ? Outcome.PRESENT : Outcome.ABSENT;
        }
        if (kind == Kind.REPLACE || !value.prefix().isEmpty()) return Outcome.PRESENT;
        return value instanceof Expr.Constant ? Outcome.ABSENT : null;
    }

    /** Evaluates the value, and leaves its text in the slot. */
    Outcome evaluate(Frame frame, int slot) {
        try {
            Object result = value.evaluate(frame);
            if (mayBeNoOp && Values.NO_OP.equals(result)) return Outcome.NO_OP;
            if (kind == Kind.BOOLEAN) return Values.isTrue(frame, result) ? Outcome.PRESENT : Outcome.ABSENT;
            String text = Values.text(frame, result, "");
            frame.slots[slot] = text;
            return text.isEmpty() && kind != Kind.REPLACE ? Outcome.ABSENT : Outcome.PRESENT;
        } catch (RuntimeException e) {
            throw place.locate(e);
        }
    }
}
