package dev.vitrine.templating;

import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.unbescape.css.CssEscape;

/** What a plan does between two constant runs. */
@FunctionalInterface
interface Op {
    void run(Frame frame);

    static Op escaped(Expr value, String ifNull) {
        // The same code twice: in the first the compiler knows the class, and inlines the commonest expression.
        if (value instanceof Expr.Field field) return frame -> writeEscaped(frame, field.evaluate(frame), ifNull);
        return frame -> writeEscaped(frame, value.evaluate(frame), ifNull);
    }

    private static void writeEscaped(Frame frame, @Nullable Object value, String ifNull) {
        frame.out.writeEscaped(frame.read(Values.text(frame, value, ifNull)));
    }

    static Op raw(Expr value) {
        return frame -> frame.out.writeRaw(frame.read(Values.text(frame, value.evaluate(frame), "")));
    }

    static Op url(Expr value) {
        return frame -> {
            String url = frame.read(Values.text(frame, value.evaluate(frame), ""));
            frame.out.writeEscaped(SafeUrls.neutralise(url));
        };
    }

    static Op json(Expr value) {
        return frame -> Json.write(frame, value.evaluate(frame));
    }

    static Op css(Expr value) {
        return frame -> {
            Object result = value.evaluate(frame);
            String text = Values.text(frame, result, "");
            frame.make(7L * text.length());
            frame.out.writeRaw(result instanceof Number ? text : CssEscape.escapeCssIdentifier(text));
        };
    }

    static Op bind(int slot, Expr value) {
        return frame -> frame.bind(slot, value.evaluate(frame));
    }

    static Op unbind(int slot) {
        return frame -> frame.unbind(slot);
    }

    static Op when(Expr condition, boolean expected, Block body) {
        return frame -> {
            if (Values.isTrue(frame, condition.evaluate(frame)) == expected) body.run(frame);
        };
    }

    static Op either(Expr condition, Op then, Op otherwise) {
        return frame -> (Values.isTrue(frame, condition.evaluate(frame)) ? then : otherwise).run(frame);
    }

    /** Runs the block whose index the function gives. */
    static Op choose(ToIntFunction<Frame> index, List<Block> blocks) {
        return frame -> blocks.get(index.applyAsInt(frame)).run(frame);
    }

    static Op fail(String reason) {
        return _ -> {
            throw new Fault(reason);
        };
    }
}
