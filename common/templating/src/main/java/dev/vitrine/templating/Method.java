package dev.vitrine.templating;

import org.jspecify.annotations.Nullable;

/** Something that an expression may call. */
@FunctionalInterface
interface Method {
    @Nullable
    Object call(Arguments arguments);

    default @Nullable Object call(Frame frame, @Nullable Object[] values) {
        Object result = call(new Arguments(frame, values));
        if (result instanceof String text) frame.make(text.length());
        return result;
    }
}
