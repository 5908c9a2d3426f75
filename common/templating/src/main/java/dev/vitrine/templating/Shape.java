package dev.vitrine.templating;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler knows about a value.
 *
 * @param variables those of the scope that the value may be, whole: reading its field reads theirs
 * @param fragments those that it may be
 * @param mayBeNoOp whether it may be {@code _}
 * @param known the {@link Expr.Constant} or {@link Fragment} that it is sure to be, if any
 */
record Shape(
        Set<String> variables,
        Set<Fragment> fragments,
        boolean mayBeNoOp,
        @Nullable Object known) {
    static final Shape DATA = new Shape(Set.of(), Set.of(), false, null);
    static final Shape NO_OP = new Shape(Set.of(), Set.of(), true, null);

    static Shape ofVariable(String name) {
        return new Shape(Set.of(name), Set.of(), false, null);
    }

    static Shape of(Fragment fragment) {
        return new Shape(Set.of(), Set.of(fragment), false, fragment);
    }

    Shape or(Shape other) {
        return new Shape(
                union(variables, other.variables),
                union(fragments, other.fragments),
                mayBeNoOp || other.mayBeNoOp,
                null);
    }

    int size() {
        return variables.size() + fragments.size();
    }

    private static <T> Set<T> union(Set<T> first, Set<T> second) {
        var all = new LinkedHashSet<>(first);
        all.addAll(second);
        return all;
    }
}
