package dev.vitrine.templating;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@code ~{…}} stands for. Compared by identity: {@link Compilation} makes one for each target. */
final class Fragment {
    static final Fragment EMPTY = new Fragment(0, new Target("", null, List.of(), false, List.of()), List.of());

    /** @param positional whether the parameters have no names of their own, and take those of the signature */
    record Target(
            String template, @Nullable String selector, List<String> names, boolean positional, List<Shape> shapes) {}

    /** A fragment while rendering. Its markup was compiled wherever it can be inserted, so it needs only a number. */
    static final class Value {
        static final Value EMPTY = new Value(0, new Object[0]);

        final int id;
        final @Nullable Object[] arguments;

        Value(int id, @Nullable Object[] arguments) {
            this.id = id;
            this.arguments = arguments;
        }
    }

    final int id;
    final Target target;
    final List<Markup> nodes;

    Fragment(int id, Target target, List<Markup> nodes) {
        this.id = id;
        this.target = target;
        this.nodes = nodes;
    }
}
