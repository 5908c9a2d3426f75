package dev.vitrine.templating;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.thymeleaf.standard.expression.Assignation;
import org.thymeleaf.standard.expression.IStandardExpression;
import org.thymeleaf.standard.processor.StandardConditionalFixedValueTagProcessor;
import org.thymeleaf.standard.processor.StandardDOMEventAttributeTagProcessor;
import org.thymeleaf.standard.processor.StandardRemovableAttributeTagProcessor;
import org.thymeleaf.templatemode.TemplateMode;

/** Turns a tag's {@code th:*} attributes into {@link Edit}s, in the order in which Thymeleaf makes them. */
final class AttributeCompiler {
    private static final Set<String> BOOLEANS =
            Set.copyOf(List.of(StandardConditionalFixedValueTagProcessor.ATTR_NAMES));
    private static final Set<String> HANDLERS = Set.copyOf(List.of(StandardDOMEventAttributeTagProcessor.ATTR_NAMES));
    private static final Set<String> REMOVABLE = Set.copyOf(List.of(StandardRemovableAttributeTagProcessor.ATTR_NAMES));
    private static final Pattern NAME = Pattern.compile("(?i)(?!th:|data-th-)[^\\p{Cc} \"'/=<>]+");

    private final Context context;

    private AttributeCompiler(Context context) {
        this.context = context;
    }

    static void compile(Markup.Element element, Context context) {
        List<TagLayout.Directive> directives = element.attributes().stream()
                .filter(attribute ->
                        attribute.directive() != null || attribute.name().equalsIgnoreCase("xmlns:th"))
                .sorted(Comparator.comparingInt(attribute -> precedence(directive(attribute))))
                .map(attribute -> new TagLayout.Directive(
                        attribute.name(), new AttributeCompiler(context.at(attribute.place())).edits(attribute)))
                .toList();
        var layout = new TagLayout(element.attributes(), element.trailingSpace(), directives);
        context.spend(element.trailingSpace().length()
                + (long) directives.size() * element.attributes().size() / 16);
        List<Edit> edits = directives.stream()
                .flatMap(directive -> directive.edits().stream())
                .toList();
        if (edits.stream().allMatch(edit -> edit.fixedOutcome() != null)) {
            layout.write(
                    edits.stream()
                            .map(edit -> new TagLayout.Result(requireNonNull(edit.fixedOutcome()), edit.value()))
                            .toList(),
                    context.out());
        } else {
            context.add(new VaryingAttributes(layout, edits, context));
        }
    }

    private static String directive(Markup.Attribute attribute) {
        return Objects.requireNonNullElse(attribute.directive(), "xmlns:th");
    }

    /** Thymeleaf's, with its ties broken as it breaks them. The order shows in where an added attribute stands. */
    private static int precedence(String directive) {
        return switch (directive) {
            case "insert", "replace", "include", "each", "switch", "case", "if", "unless", "object", "with" -> 100;
            case "attr" -> 700;
            case "attrprepend" -> 800;
            case "attrappend" -> 900;
            case "method" -> 989;
            case "alt-title" -> 990;
            case "lang-xmllang" -> 991;
            case "href", "src", "action" -> 998;
            case "alt", "name", "type", "inline", "xmlns:th", "xmlbase", "xmllang", "xmlspace" -> 1000;
            case "value", "formaction" -> 1010;
            case "classappend" -> 1100;
            case "styleappend" -> 1101;
            case "text", "utext", "fragment", "assert", "remove", "ref" -> 1300;
            default -> {
                if (BOOLEANS.contains(directive)) yield 999;
                yield HANDLERS.contains(directive) || REMOVABLE.contains(directive) ? 1000 : Integer.MAX_VALUE;
            }
        };
    }

    private List<Edit> edits(Markup.Attribute attribute) {
        String directive = directive(attribute);
        return switch (directive) {
            case "insert", "replace", "include", "each", "switch", "case", "if", "unless", "object", "with" ->
                List.of();
            case "inline", "xmlns:th", "text", "utext", "fragment", "assert", "remove", "ref" -> List.of();
            case "attr" -> several(Edit.Kind.SET, attribute);
            case "attrprepend" -> several(Edit.Kind.PREPEND, attribute);
            case "attrappend" -> several(Edit.Kind.APPEND, attribute);
            case "alt-title" -> List.of(one(Edit.Kind.SET, "alt", attribute), one(Edit.Kind.SET, "title", attribute));
            case "lang-xmllang" ->
                List.of(one(Edit.Kind.SET, "lang", attribute), one(Edit.Kind.SET, "xml:lang", attribute));
            case "classappend" -> List.of(one(Edit.Kind.APPEND_WITH_SPACE, "class", attribute));
            case "styleappend" -> List.of(one(Edit.Kind.APPEND_WITH_SPACE, "style", attribute));
            case "href", "src", "action", "value", "alt", "name", "type" ->
                List.of(one(Edit.Kind.REPLACE, directive, attribute));
            case "xmlbase", "xmllang", "xmlspace" ->
                List.of(one(Edit.Kind.REPLACE_OR_REMOVE, "xml:" + directive.substring(3), attribute));
            default -> List.of(other(directive, attribute));
        };
    }

    private Edit other(String directive, Markup.Attribute attribute) {
        if (BOOLEANS.contains(directive)) return one(Edit.Kind.BOOLEAN, directive, attribute);
        if (HANDLERS.contains(directive)) return handler(directive, context.source(attribute));
        // One that Thymeleaf does not know keeps its case, as SVG's viewBox must.
        String asWritten = attribute.name().substring(attribute.name().length() - directive.length());
        return one(
                Edit.Kind.REPLACE_OR_REMOVE,
                precedence(directive) == Integer.MAX_VALUE ? asWritten : directive,
                attribute);
    }

    /** {@code th:onclick} holds an expression, or else JavaScript with {@code [[…]]} in it. */
    private Edit handler(String target, String source) {
        Optional<IStandardExpression> expression = Syntax.expressionIfAny(source, context);
        if (expression.isPresent()) return edit(Edit.Kind.REPLACE_OR_REMOVE, target, expression.get());
        Block script = context.block(
                new BlockBuilder(context.place(), null),
                inside -> MarkupCompiler.compile(source, TemplateMode.JAVASCRIPT, inside));
        Expr rendered = frame -> {
            int start = frame.out.length();
            script.run(frame);
            return frame.out.takeFrom(start);
        };
        return new Edit(Edit.Kind.REPLACE_OR_REMOVE, target, rendered, false, context.place());
    }

    private List<Edit> several(Edit.Kind kind, Markup.Attribute attribute) {
        var edits = new ArrayList<Edit>();
        for (Assignation assignation : Syntax.assignations(context.source(attribute), context)) {
            String target = Syntax.name(assignation.getLeft(), "an attribute", context);
            boolean isBoolean = kind == Edit.Kind.SET && BOOLEANS.contains(target);
            edits.add(edit(isBoolean ? Edit.Kind.BOOLEAN : kind, target, assignation.getRight()));
        }
        return edits;
    }

    private Edit one(Edit.Kind kind, String target, Markup.Attribute attribute) {
        return edit(kind, target, Syntax.expression(context.source(attribute), context));
    }

    private Edit edit(Edit.Kind kind, String target, IStandardExpression expression) {
        if (!NAME.matcher(target).matches()) throw context.error("'" + target + "' cannot be set as an attribute");
        boolean holdsCode =
                target.equalsIgnoreCase("srcdoc") || (target.length() > 2 && target.regionMatches(true, 0, "on", 0, 2));
        Traced value = new ExpressionCompiler(context, holdsCode).traced(expression);
        Expr expr = kind == Edit.Kind.BOOLEAN ? value.expr() : value.consume(context);
        return new Edit(kind, target, expr, value.shape().mayBeNoOp(), context.place());
    }
}
