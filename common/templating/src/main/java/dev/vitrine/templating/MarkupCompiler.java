package dev.vitrine.templating;

import java.util.List;
import org.thymeleaf.standard.util.StandardConditionalCommentUtils;
import org.thymeleaf.templatemode.TemplateMode;
import org.thymeleaf.util.EscapedAttributeUtils;

/** Compiles a list of nodes, and the expressions that are inlined in texts and comments. */
final class MarkupCompiler {
    private MarkupCompiler() {}

    static void compile(List<Markup> nodes, Context context) {
        Markup previous = null;
        for (Markup node : nodes) {
            context.spend(1);
            switch (node) {
                case Markup.Element element -> ElementCompiler.compile(element, previous, context.inside(element));
                case Markup.Text(String text, Place place) -> inline(text, context.at(place));
                case Markup.Wrapped wrapped -> wrapped(wrapped, context.at(wrapped.place()));
                case Markup.Verbatim(String text) -> context.text(text);
                case Markup.Included(List<Markup> fragment) -> Inclusion.compile(fragment, context);
                case Markup.LoopEdge(String text, Expr onlyIf) ->
                    context.add(Op.when(onlyIf, true, context.block(edge -> edge.text(text))));
            }
            previous = node;
        }
    }

    /** Compiles a text as a template of its own, in another language. */
    static void compile(String source, TemplateMode mode, Context context) {
        context.compilation().sources.spendParsing(source.length() + 256L, context.place());
        if (mode != TemplateMode.HTML) ParserGuard.checkText(source, context);
        compile(
                MarkupParser.parse(source, mode, null, context.place()),
                context.with(context.environment().inMode(mode)));
    }

    /** Writes a value, escaped for the language around it. */
    static void escaped(Expr value, Context context) {
        switch (context.environment().mode()) {
            case JAVASCRIPT -> context.add(Op.json(value));
            case CSS -> context.add(Op.css(value));
            default -> context.out().escaped(value, context.place());
        }
    }

    private static void wrapped(Markup.Wrapped node, Context context) {
        String whole = node.opening() + node.content() + node.closing();
        var conditional =
                node.opening().equals("<!--") ? StandardConditionalCommentUtils.parseConditionalComment(whole) : null;
        context.text(node.opening());
        if (conditional == null) {
            inline(
                    node.content(),
                    context.at(context.place().after(whole, 0, node.opening().length())));
        } else {
            // <!--[if IE]> holds markup.
            int start = conditional.getContentOffset();
            String content = part(whole, start, conditional.getContentLen());
            if (opening(content, 0) >= 0)
                throw context.error("[[…]] is not allowed in a conditional comment; use th:text");
            context.text("[" + part(whole, conditional.getStartExpressionOffset(), conditional.getStartExpressionLen())
                    + "]>");
            compile(content, TemplateMode.HTML, context.at(context.place().after(whole, 0, start)));
            context.text(
                    "<![" + part(whole, conditional.getEndExpressionOffset(), conditional.getEndExpressionLen()) + "]");
        }
        context.text(node.closing());
    }

    private static String part(String text, int offset, int length) {
        return text.substring(offset, offset + length);
    }

    private static void inline(String text, Context context) {
        TemplateMode inlining = context.environment().inlining();
        if (inlining == null || text.isBlank()) context.text(text);
        else if (inlining != context.environment().mode()) compile(text, inlining, context);
        else inlineExpressions(text, context);
    }

    /** For the {@code [[…]]} that the parser leaves, as in comments. */
    private static void inlineExpressions(String text, Context context) {
        int done = 0;
        Place place = context.place();
        for (int start = opening(text, 0); start >= 0; start = opening(text, done)) {
            boolean escaped = text.charAt(start + 1) == '[';
            int end = closing(text, start + 2, escaped ? "]]" : ")]");
            if (end < 0) break;
            context.text(text.substring(done, start));
            Context here = context.at(place.after(text, done, start + 2));
            String source =
                    EscapedAttributeUtils.unescapeAttribute(here.environment().mode(), text.substring(start + 2, end));
            here.spend(source.length());
            Expr value = new ExpressionCompiler(here).value(Syntax.expression(source, here));
            if (escaped) escaped(value, here);
            else here.out().raw(value, here.place());
            place = here.place().after(text, start + 2, end + 2);
            done = end + 2;
        }
        context.text(text.substring(done));
    }

    private static int opening(String text, int from) {
        for (int at = text.indexOf('[', from); at >= 0; at = text.indexOf('[', at + 1)) {
            if (text.startsWith("[[", at) || text.startsWith("[(", at)) return at;
        }
        return -1;
    }

    /** The index of the first {@code closing} outside quotes, or -1. */
    static int closing(String text, int from, String closing) {
        char quote = 0;
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == quote) quote = 0;
            else if (quote == 0 && (c == '"' || c == '\'')) quote = c;
            else if (quote == 0 && text.startsWith(closing, i)) return i;
        }
        return -1;
    }
}
