package dev.vitrine.templating;

import java.util.Arrays;
import java.util.List;

/** A template and its fragments, compiled to constant bytes and the operations between them. Immutable. */
public final class Plan {
    private final Block page;
    private final TemplateLimits limits;
    private final Reads reads;
    private final List<byte[]> longConstants;
    private final int slotCount;
    /** The scope's variables that the page reads, and the slot of each. */
    private final String[] variables;

    private final int[] variableSlots;

    private Plan(Block page, Compilation compilation) {
        this.page = page;
        limits = compilation.limits;
        reads = compilation.reads;
        longConstants = compilation.longConstants();
        variables = reads.variables().toArray(String[]::new);
        variableSlots = Arrays.stream(variables).mapToInt(compilation::slot).toArray();
        slotCount = compilation.slotCount();
    }

    /**
     * Asks the library once for each template and asset that the page needs, always in the same order, and keeps no
     * reference to it.
     *
     * @throws TemplateException if the template is wrong, does what is not allowed, or is past a limit
     */
    public static Plan compile(String name, Library library, TemplateLimits limits) {
        var compilation = new Compilation(library, limits);
        var context = Context.of(compilation, name);
        MarkupCompiler.compile(compilation.sources.select(name, null, context.place()), context);
        return new Plan(context.out().build(), compilation);
    }

    /** False only if no render can read the variable. */
    public boolean mayRead(String variable) {
        return reads.includes(variable);
    }

    /** False only if leaving that field out of the variable changes no render. */
    public boolean mayRead(String variable, String field) {
        return reads.includes(variable, field);
    }

    /** The constant runs of 1024 bytes or more, which {@link Output} marks. The arrays must not be changed. */
    public List<byte[]> longConstants() {
        return longConstants;
    }

    /** Renders within the steps that the plan was compiled with. */
    public void render(Scope scope, Output out) {
        render(scope, out, limits.steps());
    }

    /**
     * Replaces what {@code out} holds with the page. After a failure it is empty.
     *
     * @throws OutOfSteps if the page takes more than {@code maxSteps}
     * @throws TemplateException if an expression fails on this data, or the page is too large
     */
    public void render(Scope scope, Output out, int maxSteps) {
        out.reset(limits.outputBytes());
        var frame = new Frame(scope, out, limits, slotCount, maxSteps);
        for (int i = 0; i < variables.length; i++) {
            frame.slots[variableSlots[i]] = scope.variables().get(variables[i]);
        }
        try {
            page.run(frame);
        } catch (TemplateException e) {
            out.reset(limits.outputBytes());
            throw e;
        }
    }
}
