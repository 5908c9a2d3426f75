package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.standard.expression.Assignation;
import org.thymeleaf.standard.expression.Each;
import org.thymeleaf.standard.expression.EqualsExpression;
import org.thymeleaf.standard.expression.IStandardExpression;
import org.thymeleaf.templatemode.TemplateMode;

/**
 * Compiles the attributes that decide whether, how often and with which variables an element is rendered. Each method
 * handles its own and calls the next, in Thymeleaf's order of precedence.
 */
final class ElementCompiler {
    /** The variable that {@code th:object} sets. */
    static final String SELECTION = " object";

    private static final String CASE_TAKEN = " case";
    private static final List<String> INSERTIONS = List.of("include", "insert", "replace");
    private static final Set<String> IN_TEXT_MODES =
            Set.of("each", "switch", "case", "if", "unless", "object", "with", "assert", "text", "utext", "remove");
    private static final Pattern OTHER_DIALECT =
            Pattern.compile("(?i)(th:|data-th-)(field|errors|uerrors|errorclass)|layout:.*|sec:.*");

    private ElementCompiler() {}

    /** @param previous the node before the element, if it has the same parent */
    static void compile(Markup.Element element, @Nullable Markup previous, Context context) {
        check(element, context);
        List<Markup.Attribute> insertions = INSERTIONS.stream()
                .map(element::directive)
                .filter(Objects::nonNull)
                .toList();
        if (insertions.size() > 1)
            throw context.error("an element can have only one of th:insert, th:replace and th:include");
        if (insertions.isEmpty()) {
            each(element, previous, context);
        } else {
            FragmentCompiler.insert(element, insertions.getFirst(), context, (host, inside) -> {
                boolean becameAPair = element.children() == null && host.children() != null;
                each(host, becameAPair ? null : previous, inside);
            });
        }
    }

    private static void check(Markup.Element element, Context context) {
        boolean html = context.environment().mode() == TemplateMode.HTML;
        if (!html && !element.isBlock()) {
            throw context.error("in an inlined text the only element is [# …], not [#" + element.name() + "]");
        }
        for (Markup.Attribute attribute : element.attributes()) {
            if (OTHER_DIALECT.matcher(attribute.name()).matches()) {
                throw attribute.place().error(attribute.name() + " belongs to a dialect that is not supported");
            }
            if (!html && (attribute.directive() == null || !IN_TEXT_MODES.contains(attribute.directive()))) {
                throw attribute.place().error(attribute.name() + " is not allowed in an inlined text");
            }
        }
    }

    private static void each(Markup.Element element, @Nullable Markup previous, Context context) {
        // Spent here, as this is compiled once for each fragment that the element may insert.
        for (Markup.Attribute attribute : element.attributes()) {
            context.spend(attribute.space().length()
                    + attribute.name().length()
                    + attribute.operator().length()
                    + Objects.toString(attribute.value(), "").length());
        }
        Markup.Attribute attribute = element.directive("each");
        if (attribute == null) {
            switchOn(element, context);
            return;
        }
        Context here = context.at(attribute.place());
        Each each = Syntax.each(here.source(attribute), here);
        String item = variableName(each.getIterVar(), here);
        String status = each.hasStatusVar() ? variableName(each.getStatusVar(), here) : item + "Stat";
        if (item.equals(status)) throw here.error("a loop's item and its status need different names");
        Expr items = new ExpressionCompiler(here).value(each.getIterable());
        boolean html = here.environment().mode() == TemplateMode.HTML;
        Markup.Element repeated = html ? element : LoopSpace.withEdges(element, here.slot(status));
        Block body = here.declare(item, Shape.DATA).declare(status, Shape.DATA).block(turn -> switchOn(repeated, turn));
        String separator = html ? LoopSpace.between(element, previous) : "";
        here.add(new Loop(items, here.slot(item), here.slot(status), separator, body));
    }

    private static void switchOn(Markup.Element element, Context context) {
        Markup.Attribute attribute = element.directive("switch");
        if (attribute == null) {
            caseOf(element, context);
            return;
        }
        Context here = context.at(attribute.place());
        // Thymeleaf evaluates it anew at each th:case. Compiling it here puts its mistakes at their own line.
        ExpressionCompiler.compile(attribute, here);
        caseOf(
                element,
                here.bind(CASE_TAKEN, Traced.data(_ -> false))
                        .with(here.environment().switchingOn(here.source(attribute))));
        here.unbind(List.of(CASE_TAKEN));
    }

    private static void caseOf(Markup.Element element, Context context) {
        Markup.Attribute attribute = element.directive("case");
        if (attribute == null) {
            condition(element, true, context);
            return;
        }
        Context here = context.at(attribute.place());
        String value = here.environment().switchOn();
        if (value == null) {
            here.missing("th:case needs a th:switch around it");
            return;
        }
        String source = here.source(attribute);
        Expr matches = source.trim().equals("*")
                ? new Expr.Constant(true)
                : new ExpressionCompiler(here)
                        .value(new EqualsExpression(Syntax.expression(value, here), Syntax.expression(source, here)));
        int taken = here.slot(CASE_TAKEN);
        Expr isFirstMatch = frame -> {
            if (Boolean.TRUE.equals(frame.slots[taken])) return false;
            frame.slots[taken] = matches.evaluate(frame);
            return frame.slots[taken];
        };
        here.add(Op.when(isFirstMatch, true, here.block(body -> condition(element, true, body))));
    }

    /** {@code th:if}, and then {@code th:unless}. */
    private static void condition(Markup.Element element, boolean startAtIf, Context context) {
        boolean isIf = startAtIf && element.directive("if") != null;
        Markup.Attribute attribute = element.directive(isIf ? "if" : "unless");
        if (attribute == null) {
            define(element, context);
            return;
        }
        Context here = context.at(attribute.place());
        Expr test = ExpressionCompiler.compile(attribute, here).expr();
        here.add(Op.when(
                test,
                isIf,
                here.block(isIf ? body -> condition(element, false, body) : body -> define(element, body))));
    }

    /** {@code th:object}, {@code th:with}, {@code th:inline} and {@code th:assert}. */
    private static void define(Markup.Element element, Context outer) {
        Context context = outer;
        var bound = new ArrayList<String>();
        Markup.Attribute object = element.directive("object");
        if (object != null) {
            context = context.at(object.place());
            context = context.bind(SELECTION, ExpressionCompiler.compile(object, context));
            bound.add(SELECTION);
        }
        Markup.Attribute with = element.directive("with");
        if (with != null) {
            context = context.at(with.place());
            for (Assignation assignation : Syntax.assignations(context.source(with), context)) {
                String name = variableName(assignation.getLeft(), context);
                context = context.bind(name, new ExpressionCompiler(context).traced(assignation.getRight()));
                bound.add(name);
            }
        }
        Markup.Attribute inline = element.directive("inline");
        if (inline != null) {
            context = context.with(context.environment().inlining(inlining(inline, context)));
        }
        Markup.Attribute claims = element.directive("assert");
        if (claims != null) {
            assertAll(claims, context.at(claims.place()));
        }
        ContentCompiler.compile(element, context.at(element.place()));
        context.unbind(bound);
    }

    private static @Nullable TemplateMode inlining(Markup.Attribute attribute, Context context) {
        return switch (context.source(attribute).toLowerCase(Locale.ROOT)) {
            case "none" -> null;
            case "html" -> TemplateMode.HTML;
            case "text" -> TemplateMode.TEXT;
            case "javascript" -> TemplateMode.JAVASCRIPT;
            case "css" -> TemplateMode.CSS;
            default -> throw attribute.place().error("th:inline is one of javascript, css, text, html and none");
        };
    }

    private static void assertAll(Markup.Attribute attribute, Context context) {
        for (IStandardExpression claim : Syntax.sequence(context.source(attribute), context)) {
            Expr holds = new ExpressionCompiler(context).traced(claim).expr();
            String reason = "the assertion " + Syntax.shortened(claim.getStringRepresentation()) + " does not hold";
            context.out().addSilent(Op.either(holds, _ -> {}, Op.fail(reason)), context.place());
        }
    }

    static String variableName(IStandardExpression expression, Context context) {
        String name = Syntax.name(expression, "a variable", context);
        if (name.isBlank() || name.startsWith(" ")) throw context.error("'" + name + "' cannot be a variable's name");
        return name;
    }
}
