package dev.vitrine.templating;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fragment that is being compiled into its caller. Fragments are copied in, so that their constant text joins the
 * caller's. One that reaches itself, such as a menu of menus, is also compiled once as a block that it can call.
 */
final class Inclusion {
    private final List<Markup> nodes;
    private final Environment environment;
    private final @Nullable Inclusion outer;
    private final int nesting;
    private final int blocks;
    private @Nullable Subroutine subroutine;

    /** Filled in after the calls to it are compiled, and before the plan is published. */
    private static final class Subroutine {
        @Nullable
        Block block;
    }

    private Inclusion(List<Markup> nodes, Context context) {
        this.nodes = nodes;
        environment = context.environment();
        outer = context.inclusion();
        nesting = outer == null ? 1 : outer.nesting + 1;
        blocks = context.blocks();
    }

    @SuppressWarnings("ReferenceEquality") // Sources gives one list for one selection.
    static void compile(List<Markup> nodes, Context context) {
        for (Inclusion around = context.inclusion(); around != null; around = around.outer) {
            if (around.nodes == nodes && around.environment.equals(context.environment())) {
                around.recurse(context);
                return;
            }
        }
        var inclusion = new Inclusion(nodes, context);
        int limit = context.compilation().limits.nesting();
        if (inclusion.nesting > limit) throw context.error("fragments nest deeper than the limit of " + limit);
        MarkupCompiler.compile(nodes, context.inside(inclusion));
    }

    private void recurse(Context context) {
        if (context.blocks() == blocks) {
            throw context.error("this fragment inserts itself without end; put a th:if or th:each around it");
        }
        if (subroutine == null) {
            var created = new Subroutine();
            subroutine = created;
            created.block = context.block(body -> MarkupCompiler.compile(nodes, body));
        }
        Subroutine called = subroutine;
        int depth = context.blocks() - blocks;
        context.add(frame -> frame.recurse(requireNonNull(called.block), depth));
    }
}
