package dev.vitrine.templating;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.ast.CompoundExpression;
import org.springframework.expression.spel.ast.Elvis;
import org.springframework.expression.spel.ast.FloatLiteral;
import org.springframework.expression.spel.ast.Indexer;
import org.springframework.expression.spel.ast.InlineList;
import org.springframework.expression.spel.ast.InlineMap;
import org.springframework.expression.spel.ast.Literal;
import org.springframework.expression.spel.ast.MethodReference;
import org.springframework.expression.spel.ast.NullLiteral;
import org.springframework.expression.spel.ast.OpAnd;
import org.springframework.expression.spel.ast.OpDivide;
import org.springframework.expression.spel.ast.OpEQ;
import org.springframework.expression.spel.ast.OpGE;
import org.springframework.expression.spel.ast.OpGT;
import org.springframework.expression.spel.ast.OpLE;
import org.springframework.expression.spel.ast.OpLT;
import org.springframework.expression.spel.ast.OpMinus;
import org.springframework.expression.spel.ast.OpModulus;
import org.springframework.expression.spel.ast.OpMultiply;
import org.springframework.expression.spel.ast.OpNE;
import org.springframework.expression.spel.ast.OpOr;
import org.springframework.expression.spel.ast.OpPlus;
import org.springframework.expression.spel.ast.OperatorNot;
import org.springframework.expression.spel.ast.Projection;
import org.springframework.expression.spel.ast.PropertyOrFieldReference;
import org.springframework.expression.spel.ast.Selection;
import org.springframework.expression.spel.ast.Ternary;
import org.springframework.expression.spel.ast.VariableReference;

/** Compiles what stands inside {@code ${…}} and {@code *{…}}. A kind of node that is not named here is refused. */
final class SpelCompiler {
    private static final String ITEM = " item";

    private final Context context;
    /** The variable whose fields bare names are; null where they are variables themselves. */
    private final @Nullable String subject;
    /** The same, outside every selection and projection. SpEL evaluates an index there. */
    private final @Nullable String root;

    private SpelCompiler(Context context, @Nullable String subject, @Nullable String root) {
        this.context = context;
        this.subject = subject;
        this.root = root;
    }

    static Traced compile(String source, boolean onSelection, Context context) {
        boolean selected = onSelection && context.environment().locals().containsKey(ElementCompiler.SELECTION);
        String root = selected ? ElementCompiler.SELECTION : null;
        return new SpelCompiler(context, root, root).traced(Syntax.spel(source, context));
    }

    private Expr value(SpelNode node) {
        return traced(node).consume(context);
    }

    private Traced traced(SpelNode node) {
        context.out().charge();
        context.spend(2);
        return switch (node) {
            case FloatLiteral _ -> throw refusal(node);
            case Literal literal -> {
                context.spend(node.toStringAST().length());
                yield Traced.constant(literal.getLiteralValue().getValue());
            }
            case CompoundExpression _ -> chain(children(node));
            case PropertyOrFieldReference _, MethodReference _, VariableReference _, Indexer _ -> chain(List.of(node));
            case Ternary _ ->
                Traced.either(condition(node.getChild(0)), traced(node.getChild(1)), traced(node.getChild(2)));
            case Elvis _ ->
                traced(node.getChild(0)).orElse(value -> value == null || "".equals(value), traced(node.getChild(1)));
            case InlineList _ -> {
                List<Expr> items = values(node);
                yield Traced.data(frame -> Arrays.asList(Expr.evaluateAll(items, frame)));
            }
            case InlineMap _ -> Traced.data(map(node));
            default -> Traced.data(operator(node));
        };
    }

    private Expr operator(SpelNode node) {
        return switch (node) {
            case OperatorNot _ -> asExpr(condition(node.getChild(0)).negate());
            case OpAnd _ -> asExpr(condition(node.getChild(0)).and(condition(node.getChild(1))));
            case OpOr _ -> asExpr(condition(node.getChild(0)).or(condition(node.getChild(1))));
            case OpEQ _ -> equality(node, true);
            case OpNE _ -> equality(node, false);
            case OpLT _ -> ordering(node, order -> order < 0);
            case OpLE _ -> ordering(node, order -> order <= 0);
            case OpGT _ -> ordering(node, order -> order > 0);
            case OpGE _ -> ordering(node, order -> order >= 0);
            case OpPlus _ when node.getChildCount() == 2 -> arithmetic(node, SpelOperator.ADD);
            case OpMinus _ -> arithmetic(node, SpelOperator.SUBTRACT);
            case OpMultiply _ -> arithmetic(node, SpelOperator.MULTIPLY);
            case OpDivide _ -> arithmetic(node, SpelOperator.DIVIDE);
            case OpModulus _ -> arithmetic(node, SpelOperator.REMAINDER);
            default -> throw refusal(node);
        };
    }

    private Predicate<Frame> condition(SpelNode node) {
        Expr value = traced(node).expr();
        return frame -> Conversions.toBoolean(frame, value.evaluate(frame));
    }

    private static Expr asExpr(Predicate<Frame> condition) {
        return condition::test;
    }

    private Expr equality(SpelNode node, boolean expected) {
        Traced first = traced(node.getChild(0));
        Traced second = traced(node.getChild(1));
        Expr left = first.compareWith(second, context);
        Expr right = second.compareWith(first, context);
        return frame -> SpelOperator.equal(frame, left.evaluate(frame), right.evaluate(frame)) == expected;
    }

    private Expr ordering(SpelNode node, IntPredicate test) {
        Expr left = value(node.getChild(0));
        Expr right = value(node.getChild(1));
        return frame -> SpelOperator.holds(frame, left.evaluate(frame), right.evaluate(frame), test);
    }

    private Expr arithmetic(SpelNode node, SpelOperator operator) {
        List<Expr> operands = values(node);
        Expr right = operands.getLast();
        if (operands.size() == 1) return frame -> SpelOperator.negate(frame, right.evaluate(frame));
        Expr left = operands.getFirst();
        return frame -> operator.apply(frame, left.evaluate(frame), right.evaluate(frame));
    }

    private Expr map(SpelNode node) {
        var entries = new LinkedHashMap<Object, Expr>();
        for (int i = 0; i < node.getChildCount(); i += 2) {
            Object key = switch (node.getChild(i)) {
                case PropertyOrFieldReference name -> name.getName();
                case Literal literal
                when !(literal instanceof NullLiteral) ->
                    requireNonNull(literal.getLiteralValue().getValue());
                default -> throw context.error("the key of a map cannot be computed");
            };
            entries.put(key, value(node.getChild(i + 1)));
        }
        return frame -> {
            var map = new LinkedHashMap<Object, @Nullable Object>();
            entries.forEach((key, value) -> map.put(key, value.evaluate(frame)));
            return map;
        };
    }

    /** {@code a.b[c].d()}. */
    private Traced chain(List<SpelNode> links) {
        SpelNode first = links.getFirst();
        SpelNode second = links.size() > 1 ? links.get(1) : null;
        String object = first instanceof VariableReference ? first.toStringAST() : "";
        if (object.equals("#this") && subject != null) return follow(context.variable(subject), links, 1);
        if (object.equals("#root") && root != null) return follow(context.variable(root), links, 1);
        if (object.equals("#locale")) return follow(Traced.data(frame -> frame.scope.locale()), links, 1);
        if ((object.equals("#root") || object.equals("#vars")) && second instanceof PropertyOrFieldReference name) {
            return follow(context.variable(name.getName()), links, 2);
        }
        if (!object.isEmpty()) {
            if (!(second instanceof MethodReference call)) throw refusal(first);
            return follow(utility(object, call), links, 2);
        }
        if (!(first instanceof PropertyOrFieldReference
                || first instanceof MethodReference
                || first instanceof Indexer)) {
            return follow(traced(first), links, 1);
        }
        if (subject != null) return follow(context.variable(subject), links, 0);
        if (first instanceof PropertyOrFieldReference name) return follow(context.variable(name.getName()), links, 1);
        throw refusal(first);
    }

    private Traced follow(Traced start, List<SpelNode> links, int from) {
        Traced result = start;
        for (SpelNode link : links.subList(from, links.size())) {
            context.out().charge();
            result = Traced.data(
                    switch (link) {
                        case PropertyOrFieldReference name -> property(result, name.getName(), name.isNullSafe());
                        case Indexer index -> index(result, index);
                        case MethodReference call -> method(result.consume(context), call);
                        case Projection projection -> {
                            Members.PerItem body = perItem(projection);
                            yield on(result.consume(context), projection.isNullSafe(), body::project);
                        }
                        case Selection selection -> {
                            Members.PerItem test = perItem(selection);
                            String text = selection.toStringAST();
                            char variant = text.charAt(text.indexOf('[') - 1);
                            yield on(
                                    result.consume(context),
                                    selection.isNullSafe(),
                                    (frame, list) -> test.select(frame, list, variant));
                        }
                        default -> throw refusal(link);
                    });
        }
        return result;
    }

    private interface Access {
        @Nullable
        Object apply(Frame frame, @Nullable Object target);
    }

    private static Expr on(Expr target, boolean nullSafe, Access access) {
        return frame -> {
            Object value = target.evaluate(frame);
            return value == null && nullSafe ? null : access.apply(frame, value);
        };
    }

    private Expr property(Traced target, String name, boolean nullSafe) {
        context.compilation().reads.addField(target.shape(), name);
        if (target.expr() instanceof Expr.Variable(int slot) && !nullSafe) return new Expr.Field(slot, name);
        return on(target.expr(), nullSafe, (frame, value) -> Members.property(frame, value, name));
    }

    private Expr index(Traced target, Indexer indexer) {
        SpelNode written = indexer.getChild(0);
        Expr key = new SpelCompiler(context, root, root).value(written);
        // On a map, SpEL takes a bare name for the key itself, not for a variable.
        String bareName = written instanceof PropertyOrFieldReference name ? name.getName() : null;
        if (bareName != null) context.compilation().reads.addField(target.shape(), bareName);
        if (key instanceof Expr.Constant(String field))
            context.compilation().reads.addField(target.shape(), field);
        else context.compilation().reads.addEveryField(target.shape());
        return on(
                target.expr(),
                indexer.isNullSafe(),
                (frame, value) -> Members.index(
                        frame, value, bareName != null && value instanceof Map ? bareName : key.evaluate(frame)));
    }

    private Expr method(Expr target, MethodReference call) {
        Method method = Methods.find(call.getName(), call.getChildCount()).orElseThrow(() -> unknown("", call));
        List<Expr> arguments = values(call);
        if (call.getName().equals("split")
                && arguments.getFirst() instanceof Expr.Constant(String separator)
                && !Methods.isPlainSeparator(separator)) {
            throw context.error(Methods.NO_REGULAR_EXPRESSIONS);
        }
        return on(target, call.isNullSafe(), (frame, receiver) -> {
            @Nullable Object[] values = new Object[1 + arguments.size()];
            values[0] = receiver;
            for (int i = 1; i < values.length; i++)
                values[i] = arguments.get(i - 1).evaluate(frame);
            return method.call(frame, values);
        });
    }

    private Traced utility(String object, MethodReference call) {
        Method method = Utilities.find(object.substring(1) + "." + call.getName(), call.getChildCount())
                .orElseThrow(() -> unknown(object + ".", call));
        List<Expr> arguments = values(call);
        return Traced.data(frame -> method.call(frame, Expr.evaluateAll(arguments, frame)));
    }

    private Members.PerItem perItem(SpelNode node) {
        int before = context.out().cost();
        Expr body = new SpelCompiler(context.declare(ITEM, Shape.DATA), ITEM, root).value(node.getChild(0));
        return new Members.PerItem(body, context.slot(ITEM), context.out().cost() - before);
    }

    private List<Expr> values(SpelNode node) {
        return children(node).stream().map(this::value).toList();
    }

    private static List<SpelNode> children(SpelNode node) {
        return IntStream.range(0, node.getChildCount()).mapToObj(node::getChild).toList();
    }

    private TemplateException unknown(String object, MethodReference call) {
        int count = call.getChildCount();
        return context.error(object + call.getName() + "() with " + count + (count == 1 ? " argument" : " arguments")
                + " is not among the methods that a template may call");
    }

    private TemplateException refusal(SpelNode node) {
        return context.error(Syntax.shortened(node.toStringAST()) + " is not allowed in a template");
    }
}
