package dev.vitrine.templating;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.templatemode.TemplateMode;

/**
 * Where the compiler stands, and the block that it writes to.
 *
 * @param inclusion the innermost fragment around here
 * @param depth the elements, fragments and blocks around here
 * @param blocks the loops and conditions around here
 * @param awaitsCaller inside a {@code th:fragment} that is compiled where it is defined, as when its file is saved
 */
record Context(
        Compilation compilation,
        BlockBuilder out,
        Place place,
        Environment environment,
        @Nullable Inclusion inclusion,
        int depth,
        int blocks,
        boolean awaitsCaller) {

    /** Keeps the compiler, which recurses, within a stack of 1 MB. */
    private static final int MAX_DEPTH = 100;

    static Context of(Compilation compilation, String template) {
        var start = new Place(template, 1, 1);
        var environment = new Environment(Map.of(), TemplateMode.HTML, TemplateMode.HTML, null, List.of(template));
        return new Context(compilation, new BlockBuilder(start, compilation), start, environment, null, 0, 0, false);
    }

    static void requireDepth(int depth, Place at) {
        if (depth > MAX_DEPTH) {
            throw at.error("elements, loops and conditions nest deeper than the limit of " + MAX_DEPTH);
        }
    }

    Context at(Place next) {
        return new Context(compilation, out, next, environment, inclusion, depth, blocks, awaitsCaller);
    }

    Context with(Environment next) {
        return new Context(compilation, out, place, next, inclusion, depth, blocks, awaitsCaller);
    }

    Context inside(Markup.Element element) {
        requireDepth(depth + 1, element.place());
        boolean awaits = awaitsCaller || (inclusion == null && element.directive("fragment") != null);
        return new Context(compilation, out, element.place(), environment, inclusion, depth + 1, blocks, awaits);
    }

    Context inside(Inclusion fragment) {
        return new Context(compilation, out, place, environment, fragment, depth, blocks, awaitsCaller);
    }

    /** Compiles the body of a loop or condition. */
    Block block(Consumer<Context> body) {
        return block(out.nested(place), body);
    }

    Block block(BlockBuilder builder, Consumer<Context> body) {
        requireDepth(depth + 1, place);
        spend(8);
        body.accept(
                new Context(compilation, builder, place, environment, inclusion, depth + 1, blocks + 1, awaitsCaller));
        return builder.build();
    }

    /** Knows of a variable that the caller gives its value. */
    Context declare(String name, Shape shape) {
        spend(environment.locals().size() / 4);
        return with(environment.binding(name, shape));
    }

    /** Gives a variable its value, until {@link #unbind}. */
    Context bind(String name, Traced value) {
        out.addSilent(Op.bind(slot(name), value.expr()), place);
        return declare(name, value.shape());
    }

    /** Ends the bindings, which were made in this order. */
    void unbind(List<String> names) {
        for (String name : names.reversed()) out.addSilent(Op.unbind(slot(name)), place);
    }

    Traced variable(String name) {
        Shape shape = environment.locals().get(name);
        if (shape == null) {
            compilation.reads.addVariable(name);
            shape = Shape.ofVariable(name);
        }
        spend(shape.size());
        if (shape.known() instanceof Expr.Constant constant) {
            spend(constant.text("").length());
            return new Traced(constant, shape);
        }
        return new Traced(new Expr.Variable(slot(name)), shape);
    }

    int slot(String name) {
        return compilation.slot(name);
    }

    /** An attribute's value, ready to be parsed. */
    String source(Markup.Attribute attribute) {
        return attribute.source(environment.mode());
    }

    void add(Op op) {
        out.add(op, place);
    }

    void text(String markup) {
        spend(markup.length());
        out.text(markup);
    }

    void spend(long size) {
        compilation.spend(size, place);
    }

    /** Runs part of the renderer at compile time, on constants. */
    <T> T evaluate(Function<Frame, T> work) {
        TemplateLimits limits = compilation.limits;
        try {
            return work.apply(new Frame(Scope.of(Map.of()), new Output(), limits, 0, Integer.MAX_VALUE));
        } catch (Fault fault) {
            throw place.locate(fault);
        }
    }

    TemplateException error(String reason) {
        return place.error(reason);
    }

    /** Refuses what is missing here, unless a caller may yet supply it: then it fails only if it is rendered. */
    void missing(String reason) {
        if (!awaitsCaller) throw error(reason);
        add(Op.fail(reason));
    }
}
