package dev.vitrine.templating;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.thymeleaf.standard.expression.AdditionExpression;
import org.thymeleaf.standard.expression.AndExpression;
import org.thymeleaf.standard.expression.BinaryOperationExpression;
import org.thymeleaf.standard.expression.ConditionalExpression;
import org.thymeleaf.standard.expression.DefaultExpression;
import org.thymeleaf.standard.expression.DivisionExpression;
import org.thymeleaf.standard.expression.EqualsExpression;
import org.thymeleaf.standard.expression.FragmentExpression;
import org.thymeleaf.standard.expression.GreaterOrEqualToExpression;
import org.thymeleaf.standard.expression.GreaterThanExpression;
import org.thymeleaf.standard.expression.IStandardExpression;
import org.thymeleaf.standard.expression.IStandardVariableExpression;
import org.thymeleaf.standard.expression.LessOrEqualToExpression;
import org.thymeleaf.standard.expression.LessThanExpression;
import org.thymeleaf.standard.expression.LinkExpression;
import org.thymeleaf.standard.expression.MessageExpression;
import org.thymeleaf.standard.expression.MinusExpression;
import org.thymeleaf.standard.expression.MultiplicationExpression;
import org.thymeleaf.standard.expression.NegationExpression;
import org.thymeleaf.standard.expression.NoOpTokenExpression;
import org.thymeleaf.standard.expression.NotEqualsExpression;
import org.thymeleaf.standard.expression.NullTokenExpression;
import org.thymeleaf.standard.expression.OrExpression;
import org.thymeleaf.standard.expression.RemainderExpression;
import org.thymeleaf.standard.expression.SelectionVariableExpression;
import org.thymeleaf.standard.expression.SubtractionExpression;
import org.thymeleaf.standard.expression.TextLiteralExpression;
import org.thymeleaf.standard.expression.Token;
import org.thymeleaf.standard.expression.VariableExpression;

/** Compiles Thymeleaf's own expressions: all that stands outside {@code ${…}}. */
final class ExpressionCompiler {
    private final Context context;
    /** Inside an attribute that a browser runs, where a text from data would be code. */
    private final boolean inCode;

    ExpressionCompiler(Context context) {
        this(context, false);
    }

    ExpressionCompiler(Context context, boolean inCode) {
        this.context = context;
        this.inCode = inCode;
    }

    static Traced compile(Markup.Attribute attribute, Context context) {
        return new ExpressionCompiler(context).traced(Syntax.expression(context.source(attribute), context));
    }

    Expr value(IStandardExpression expression) {
        return traced(expression).consume(context);
    }

    Traced traced(IStandardExpression expression) {
        context.out().charge();
        context.spend(1);
        return switch (expression) {
            case VariableExpression variable -> variable(variable, variable.getConvertToString());
            case SelectionVariableExpression variable -> variable(variable, variable.getConvertToString());
            case TextLiteralExpression text -> literal(text.getValue().getValue());
            case NoOpTokenExpression _ -> new Traced(_ -> Values.NO_OP, Shape.NO_OP);
            case NullTokenExpression _ -> Traced.constant(null);
            case Token token -> literal(token.getValue());
            case FragmentExpression fragment -> FragmentCompiler.value(fragment, context);
            case LinkExpression link -> Traced.data(link(link));
            case MessageExpression message -> Traced.data(message(message));
            case ConditionalExpression choice -> conditional(choice);
            case DefaultExpression choice -> orDefault(choice);
            case NegationExpression not -> {
                Expr operand = traced(not.getOperand()).expr();
                yield Traced.data(frame -> !Values.isTrue(frame, operand.evaluate(frame)));
            }
            case MinusExpression minus -> {
                Expr operand = value(minus.getOperand());
                yield Traced.data(frame ->
                        Decimals.require(frame, operand.evaluate(frame)).negate());
            }
            case BinaryOperationExpression operation -> Traced.data(binary(operation));
            default -> throw context.error(expression.getStringRepresentation() + " is not supported");
        };
    }

    private Traced literal(Object value) {
        context.spend(value.toString().length());
        return Traced.constant(value);
    }

    private Traced variable(IStandardVariableExpression expression, boolean asText) {
        Traced result = SpelCompiler.compile(expression.getExpression(), expression.getUseSelectionAsRoot(), context);
        if (asText) {
            Expr value = result.consume(context);
            result = Traced.data(frame -> Conversions.toText(frame, value.evaluate(frame)));
        }
        if (!inCode) return result;
        Expr value = result.expr();
        return Traced.data(frame -> {
            Object found = value.evaluate(frame);
            if (found == null || found instanceof Number || found instanceof Boolean) return found;
            throw new Fault("only numbers and booleans can be joined into code, but this is " + Values.kind(found)
                    + "; in a handler write [[${…}]], or use a data-* attribute");
        });
    }

    /** Parameters are percent-encoded, so in code they may be texts, once the apostrophe is encoded too. */
    private Expr link(LinkExpression expression) {
        Expr link = LinkCompiler.compile(expression, value(expression.getBase()), context);
        if (!inCode || link instanceof Expr.Constant) return link;
        return frame -> {
            String url = Values.text(frame, link.evaluate(frame), "");
            frame.make(3L * url.length());
            return url.replace("'", "%27");
        };
    }

    private Expr message(MessageExpression message) {
        Expr key = value(message.getBase());
        List<Expr> arguments = message.hasParameters()
                ? message.getParameters().getExpressions().stream()
                        .map(this::value)
                        .toList()
                : List.of();
        return frame ->
                Messages.format(frame, Values.text(frame, key.evaluate(frame), ""), Expr.evaluateAll(arguments, frame));
    }

    private Traced conditional(ConditionalExpression choice) {
        Expr condition = traced(choice.getConditionExpression()).expr();
        Traced then = traced(choice.getThenExpression());
        Traced otherwise = traced(choice.getElseExpression());
        return Traced.either(frame -> Values.isTrue(frame, condition.evaluate(frame)), then, otherwise);
    }

    private Traced orDefault(DefaultExpression choice) {
        Traced first = traced(choice.getQueriedExpression());
        Traced fallback = traced(choice.getDefaultExpression());
        // Settled here when it can be, so that a layout's "${scripts} ?: ~{}" is copied in as constant text.
        if (first.shape().known() instanceof Fragment) return first;
        return first.expr().equals(Expr.Constant.NULL) ? fallback : first.orElse(Objects::isNull, fallback);
    }

    private Expr binary(BinaryOperationExpression operation) {
        return switch (operation) {
            case AdditionExpression sum -> sum(sum);
            case AndExpression _ -> logical(operation, false);
            case OrExpression _ -> logical(operation, true);
            case EqualsExpression _ -> equality(operation, true);
            case NotEqualsExpression _ -> equality(operation, false);
            case GreaterThanExpression _ -> ordering(operation, order -> order > 0);
            case GreaterOrEqualToExpression _ -> ordering(operation, order -> order >= 0);
            case LessThanExpression _ -> ordering(operation, order -> order < 0);
            case LessOrEqualToExpression _ -> ordering(operation, order -> order <= 0);
            case SubtractionExpression _ -> arithmetic(operation, (_, a, b) -> a.subtract(b));
            case MultiplicationExpression _ -> arithmetic(operation, (_, a, b) -> a.multiply(b));
            case RemainderExpression _ -> arithmetic(operation, (_, a, b) -> a.remainder(b));
            case DivisionExpression _ -> arithmetic(operation, Decimals::divide);
            default -> throw context.error(operation.getStringRepresentation() + " is not supported");
        };
    }

    private Expr sum(AdditionExpression sum) {
        var parts = new ArrayList<Expr>();
        return addParts(sum, parts) ? new Expr.Concat(List.copyOf(parts)) : parts.getFirst();
    }

    /** Returns whether the parts are sure to be joined, as a quoted text is never a number. If not, it adds one. */
    private boolean addParts(IStandardExpression expression, List<Expr> parts) {
        if (!(expression instanceof AdditionExpression sum)) {
            parts.add(value(expression));
            return expression instanceof TextLiteralExpression;
        }
        boolean leftJoins = addParts(sum.getLeft(), parts);
        boolean rightJoins = addParts(sum.getRight(), parts);
        if (leftJoins || rightJoins) return true;
        Expr right = parts.removeLast();
        parts.add(new Decimals.Sum(parts.removeLast(), right));
        return false;
    }

    /** @param decisive the left operand's truth that settles the result */
    private Expr logical(BinaryOperationExpression operation, boolean decisive) {
        Expr left = traced(operation.getLeft()).expr();
        Expr right = traced(operation.getRight()).expr();
        return frame -> Values.isTrue(frame, left.evaluate(frame)) == decisive
                ? decisive
                : Values.isTrue(frame, right.evaluate(frame));
    }

    private Expr equality(BinaryOperationExpression operation, boolean expected) {
        Traced first = traced(operation.getLeft());
        Traced second = traced(operation.getRight());
        Expr left = first.compareWith(second, context);
        Expr right = second.compareWith(first, context);
        return frame -> Decimals.equal(frame, left.evaluate(frame), right.evaluate(frame)) == expected;
    }

    private Expr ordering(BinaryOperationExpression operation, IntPredicate test) {
        Expr left = value(operation.getLeft());
        Expr right = value(operation.getRight());
        return frame -> test.test(Decimals.compare(frame, left.evaluate(frame), right.evaluate(frame)));
    }

    private interface Arithmetic {
        BigDecimal apply(Frame frame, BigDecimal left, BigDecimal right);
    }

    private Expr arithmetic(BinaryOperationExpression operation, Arithmetic arithmetic) {
        Expr left = value(operation.getLeft());
        Expr right = value(operation.getRight());
        return frame -> arithmetic.apply(
                frame, Decimals.require(frame, left.evaluate(frame)), Decimals.require(frame, right.evaluate(frame)));
    }
}
