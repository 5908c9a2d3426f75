package dev.vitrine.templating;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.standard.expression.Assignation;
import org.thymeleaf.standard.expression.ConditionalExpression;
import org.thymeleaf.standard.expression.DefaultExpression;
import org.thymeleaf.standard.expression.FragmentExpression;
import org.thymeleaf.standard.expression.FragmentSignature;
import org.thymeleaf.standard.expression.IStandardExpression;
import org.thymeleaf.standard.expression.NoOpTokenExpression;
import org.thymeleaf.standard.expression.NullTokenExpression;
import org.thymeleaf.standard.expression.TextLiteralExpression;
import org.thymeleaf.standard.expression.Token;
import org.thymeleaf.standard.expression.VariableExpression;

/** Compiles {@code ~{…}}, {@code th:insert} and {@code th:replace}. Every fragment is known at compile time. */
final class FragmentCompiler {
    private static final String CHOSEN = " fragment";
    private static final String COMPUTED =
            "the name of a fragment cannot be computed; choose among fragments with th:switch";
    /** In {@code ${…}}, what only data can come from: properties, indexes, calls and texts. */
    private static final Pattern DATA = Pattern.compile("[^?]*[.\\['(+][^?]*");

    private final Markup.Element host;
    private final String directive;
    /** Compiles the host's other attributes and its body. */
    private final BiConsumer<Markup.Element, Context> rest;

    private FragmentCompiler(Markup.Element host, String directive, BiConsumer<Markup.Element, Context> rest) {
        this.host = host;
        this.directive = directive;
        this.rest = rest;
    }

    /** The value of a {@code ~{…}}: null if its selector matches nothing. */
    static Traced value(FragmentExpression expression, Context context) {
        if (expression.getTemplateName() == null && !expression.hasFragmentSelector()) {
            return new Traced(_ -> Fragment.Value.EMPTY, Shape.of(Fragment.EMPTY));
        }
        String template = writtenName(expression.getTemplateName(), context);
        String selector = writtenName(expression.getFragmentSelector(), context);
        if (selector != null && selector.matches("(?s)\\[.+[^']]")) {
            selector = selector.substring(1, selector.length() - 1).trim();
        }
        var names = new ArrayList<String>();
        var arguments = new ArrayList<Traced>();
        if (expression.hasParameters()) {
            for (Assignation parameter : expression.getParameters()) {
                names.add(ElementCompiler.variableName(parameter.getLeft(), context));
                arguments.add(new ExpressionCompiler(context).traced(parameter.getRight()));
            }
        }
        boolean here = template == null || template.equals("this");
        if (here && selector == null) throw context.error("~{this} needs a selector, as in ~{this :: name}");
        for (String candidate : here ? context.environment().templates() : List.of(requireNonNull(template))) {
            List<Markup> nodes = context.compilation().sources.select(candidate, selector, context.place());
            if (nodes.isEmpty() && selector != null) continue;
            List<Shape> shapes = arguments.stream().map(Traced::shape).toList();
            var target = new Fragment.Target(candidate, selector, names, expression.hasSyntheticParameters(), shapes);
            Fragment fragment = context.compilation().fragment(target, nodes);
            int id = fragment.id;
            List<Expr> values = arguments.stream().map(Traced::expr).toList();
            return new Traced(frame -> new Fragment.Value(id, Expr.evaluateAll(values, frame)), Shape.of(fragment));
        }
        return Traced.constant(null);
    }

    private static @Nullable String writtenName(@Nullable IStandardExpression name, Context context) {
        if (name == null) return null;
        if (!(name instanceof Token || name instanceof TextLiteralExpression)) throw context.error(COMPUTED);
        String written = Syntax.name(name, "a fragment", context);
        return written.isBlank() ? null : written;
    }

    static void insert(
            Markup.Element host,
            Markup.Attribute attribute,
            Context context,
            BiConsumer<Markup.Element, Context> rest) {
        new FragmentCompiler(host, requireNonNull(attribute.directive()), rest)
                .compile(context.source(attribute), context.at(attribute.place()));
    }

    private void compile(String source, Context context) {
        // The older syntax leaves out the ~{ }.
        IStandardExpression expression = Syntax.expressionIfAny(source, context)
                .filter(parsed -> parsed instanceof NoOpTokenExpression
                        || !(parsed instanceof Token || parsed instanceof TextLiteralExpression))
                .orElseGet(() -> Syntax.expression("~{" + source + "}", context));
        requireFragments(expression, context);
        Traced chosen = new ExpressionCompiler(context).traced(expression);
        if (expression instanceof FragmentExpression && chosen.shape().known() instanceof Expr.Constant) {
            String reason = "nothing matches " + Syntax.shortened(source.trim());
            if (expression.getStringRepresentation().matches("(?s)~\\{(this)? ::.*")) context.missing(reason);
            else throw context.error(reason);
            return;
        }
        int slot = context.slot(CHOSEN);
        Expr value = chosen.expr();
        if (chosen.shape().known() instanceof Fragment fragment) {
            if (!fragment.target.names().isEmpty()) {
                context.out().addSilent(frame -> frame.slots[slot] = value.evaluate(frame), context.place());
            }
            apply(fragment, context);
            return;
        }
        var ids = new ArrayList<Integer>();
        var blocks = new ArrayList<Block>();
        for (Fragment fragment : chosen.shape().fragments()) {
            ids.add(fragment.id);
            blocks.add(context.block(branch -> apply(fragment, branch)));
            context.out().charge();
        }
        if (chosen.shape().mayBeNoOp()) blocks.add(context.block(branch -> rest.accept(host, branch)));
        context.add(Op.choose(choice(value, slot, ids), blocks));
    }

    /** The index of the fragment's block, or of the one after them for {@code _}. */
    private static ToIntFunction<Frame> choice(Expr value, int slot, List<Integer> ids) {
        return frame -> {
            Object chosen = value.evaluate(frame);
            frame.slots[slot] = chosen;
            if (chosen instanceof Fragment.Value fragment) return ids.indexOf(fragment.id);
            if (Values.NO_OP.equals(chosen)) return ids.size();
            throw Conversions.mismatch("a fragment", chosen);
        };
    }

    private static void requireFragments(IStandardExpression expression, Context context) {
        switch (expression) {
            case ConditionalExpression choice -> {
                requireFragments(choice.getThenExpression(), context);
                requireFragments(choice.getElseExpression(), context);
            }
            case DefaultExpression choice -> {
                requireFragments(choice.getQueriedExpression(), context);
                requireFragments(choice.getDefaultExpression(), context);
            }
            case VariableExpression variable
            when !DATA.matcher(variable.getExpression().replace("?.", ".")).matches() -> {}
            case FragmentExpression _, NoOpTokenExpression _, NullTokenExpression _ -> {}
            default -> throw context.error(COMPUTED);
        }
    }

    private void apply(Fragment fragment, Context context) {
        if (fragment.id == Fragment.EMPTY.id) {
            if (!directive.equals("replace")) rest.accept(host.emptied(), context);
            return;
        }
        int slot = context.slot(CHOSEN);
        Map<String, Integer> parameters = parameters(fragment, context);
        Context inside = context.with(context.environment().inTemplate(fragment.target.template()));
        for (Map.Entry<String, Integer> parameter : parameters.entrySet()) {
            int index = parameter.getValue();
            Expr argument = frame -> ((Fragment.Value) requireNonNull(frame.slots[slot])).arguments[index];
            inside = inside.bind(
                    parameter.getKey(),
                    new Traced(argument, fragment.target.shapes().get(index)));
        }
        if (directive.equals("replace")) Inclusion.compile(fragment.nodes, inside);
        else rest.accept(host.withBody(body(fragment)), inside);
        context.unbind(List.copyOf(parameters.keySet()));
    }

    private List<Markup> body(Fragment fragment) {
        if (directive.equals("insert") || fragment.target.selector() == null) {
            return List.of(new Markup.Included(fragment.nodes));
        }
        // th:include takes only the contents of what it selects.
        return fragment.nodes.stream()
                .<Markup>mapMulti((node, contents) -> {
                    if (node instanceof Markup.Element element) contents.accept(new Markup.Included(element.body()));
                })
                .toList();
    }

    /** Each parameter's name, with the index of its argument. */
    private static Map<String, Integer> parameters(Fragment fragment, Context context) {
        List<String> declared = List.of();
        Markup.Attribute attribute =
                !fragment.nodes.isEmpty() && fragment.nodes.getFirst() instanceof Markup.Element first
                        ? first.directive("fragment")
                        : null;
        if (attribute != null) {
            FragmentSignature signature = Syntax.signature(context.source(attribute), context.at(attribute.place()));
            if (signature.hasParameters()) declared = signature.getParameterNames();
        }
        List<String> given = fragment.target.names();
        boolean positional = fragment.target.positional();
        if (positional ? given.size() != declared.size() : !given.containsAll(declared)) {
            throw context.error("the fragment takes (" + String.join(", ", declared) + "), but is given "
                    + (positional ? given.size() + " without names" : "(" + String.join(", ", given) + ")"));
        }
        var parameters = new LinkedHashMap<String, Integer>();
        for (int i = 0; i < given.size(); i++) parameters.put((positional ? declared : given).get(i), i);
        return parameters;
    }
}
