package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.standard.expression.ConditionalExpression;
import org.thymeleaf.standard.expression.IStandardExpression;
import org.thymeleaf.standard.expression.NoOpTokenExpression;
import org.thymeleaf.standard.expression.NullTokenExpression;
import org.thymeleaf.standard.expression.TextLiteralExpression;
import org.thymeleaf.standard.expression.Token;
import org.thymeleaf.standard.expression.VariableExpression;

/** Compiles an element's tags and body: {@code th:text}, {@code th:utext}, {@code th:remove} and {@code th:block}. */
final class ContentCompiler {
    private static final String TEXT = " text";

    private enum Removal {
        NONE,
        ALL,
        BODY,
        TAG,
        ALL_BUT_FIRST;

        static Removal of(Frame frame, @Nullable Object value) {
            return switch (frame.read(Values.text(frame, value, "none")).toLowerCase(Locale.ROOT)) {
                case "none", "_" -> NONE;
                case "all" -> ALL;
                case "body" -> BODY;
                case "tag", "tags" -> TAG;
                case "all-but-first" -> ALL_BUT_FIRST;
                default -> throw new Fault("th:remove is one of all, body, tag, all-but-first and none");
            };
        }
    }

    private ContentCompiler() {}

    static void compile(Markup.Element element, Context context) {
        Markup.Attribute text = element.directive("text");
        Markup.Attribute rawText = element.directive("utext");
        if (text != null && rawText != null)
            throw context.error("an element can have only one of th:text and th:utext");
        Markup.Attribute attribute = text != null ? text : rawText;
        Consumer<Context> ownBody = inside -> MarkupCompiler.compile(element.body(), inside);
        if (attribute == null) {
            remove(element, ownBody, context);
            return;
        }
        Context here = context.at(attribute.place());
        Traced value = ExpressionCompiler.compile(attribute, here);
        Expr computed = value.consume(here);
        boolean mayBeNoOp = value.shape().mayBeNoOp();
        Expr written = mayBeNoOp ? new Expr.Variable(here.slot(TEXT)) : computed;
        Markup.Element pair = element.withBody(element.body());
        Consumer<Context> body = inside -> {
            if (text != null) MarkupCompiler.escaped(written, inside.at(here.place()));
            else inside.out().raw(written, here.place());
        };
        if (!mayBeNoOp) {
            remove(pair, body, context);
            return;
        }
        here.bind(TEXT, Traced.data(computed));
        here.add(Op.either(
                frame -> Values.NO_OP.equals(written.evaluate(frame)),
                context.block(branch -> remove(element, ownBody, branch)),
                context.block(branch -> remove(pair, body, branch))));
        here.unbind(List.of(TEXT));
    }

    private static void remove(Markup.Element element, Consumer<Context> body, Context context) {
        Markup.Attribute attribute = element.directive("remove");
        if (attribute == null) {
            write(element, Removal.NONE, body, context);
            return;
        }
        Context here = context.at(attribute.place());
        IStandardExpression expression = Syntax.expression(here.source(attribute), here);
        Expr value = new ExpressionCompiler(here).value(expression);
        List<Removal> removals = possible(expression, here).distinct().toList();
        if (value instanceof Expr.Constant(Object constant)) {
            write(element, here.evaluate(frame -> Removal.of(frame, constant)), body, context);
            return;
        }
        List<Block> blocks = removals.stream()
                .map(removal -> context.block(branch -> write(element, removal, body, branch)))
                .toList();
        here.add(Op.choose(frame -> removals.indexOf(Removal.of(frame, value.evaluate(frame))), blocks));
    }

    /** The body is compiled once for each of these, so the fewer the better. */
    private static Stream<Removal> possible(IStandardExpression expression, Context context) {
        return switch (expression) {
            case ConditionalExpression choice ->
                Stream.concat(
                        possible(choice.getThenExpression(), context), possible(choice.getElseExpression(), context));
            case VariableExpression noElse when noElse.getExpression().equals("null") -> Stream.of(Removal.NONE);
            case NullTokenExpression _, NoOpTokenExpression _ -> Stream.of(Removal.NONE);
            case Token _, TextLiteralExpression _ -> {
                String name = Syntax.name(expression, "a removal", context);
                yield Stream.of(context.<Removal>evaluate(frame -> Removal.of(frame, name)));
            }
            default -> Stream.of(Removal.values());
        };
    }

    private static void write(Markup.Element element, Removal removal, Consumer<Context> body, Context context) {
        if (removal == Removal.ALL) return;
        boolean tags = !element.isBlock() && removal != Removal.TAG;
        if (tags) {
            context.text("<" + element.name());
            AttributeCompiler.compile(element, context);
            context.text(element.end());
        }
        if (removal == Removal.ALL_BUT_FIRST) MarkupCompiler.compile(upToOneElement(element.body(), context), context);
        else if (removal != Removal.BODY) body.accept(context);
        if (tags) context.text(element.closingTag());
    }

    private static List<Markup> upToOneElement(List<Markup> nodes, Context context) {
        context.spend(nodes.size());
        var kept = new ArrayList<Markup>();
        boolean seen = false;
        for (Markup node : nodes) {
            if (node instanceof Markup.Included)
                throw context.error("th:remove=\"all-but-first\" cannot go with th:insert");
            if (!seen
                    && node instanceof Markup.Element first
                    && first.children() == null
                    && first.directive("replace") != null) {
                throw first.place()
                        .error("under th:remove=\"all-but-first\", an element with th:replace needs a closing tag");
            }
            if (!seen || !(node instanceof Markup.Element)) kept.add(node);
            seen |= node instanceof Markup.Element;
        }
        return kept;
    }
}
