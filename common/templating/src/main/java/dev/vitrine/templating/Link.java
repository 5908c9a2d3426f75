package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.exceptions.TemplateProcessingException;
import org.thymeleaf.linkbuilder.StandardLinkBuilder;

/**
 * {@code @{base(name=value)}}. The shop is at the root of its host, so there is no context path.
 *
 * @param names the parameters, in the spelling of the first of those that differ only in case
 */
record Link(Expr base, List<String> names, List<Expr> values) implements Expr {
    /** The most that percent-encoding makes of one character. */
    private static final int GROWTH = 9;

    private static final StandardLinkBuilder BUILDER = new StandardLinkBuilder() {
        @Override
        protected String computeContextPath(IExpressionContext context, String base, Map<String, Object> parameters) {
            return "";
        }
    };

    @Override
    public String evaluate(Frame frame) {
        String path = frame.read(Values.text(frame, base.evaluate(frame), ""));
        return build(frame, path.isBlank() ? "" : path.trim(), Expr.evaluateAll(values, frame));
    }

    String build(Frame frame, String path, @Nullable Object[] arguments) {
        if (SafeUrls.isScript(path)) return SafeUrls.BLOCKED;
        if (arguments.length == 0) return path.startsWith("~/") ? path.substring(1) : path;

        // A value is written once for each of its placeholders, and every one of those moves the rest of the path.
        long placeholders = path.chars().filter(c -> c == '{').count();
        long length = path.length();
        var parameters = new LinkedHashMap<String, @Nullable Object>();
        for (int i = 0; i < arguments.length; i++) {
            Object value = arguments[i];
            long items = value instanceof List<?> list ? list.size() : 1;
            length += GROWTH
                    * (Values.weigh(frame, value) * (placeholders + 1)
                            + items * names.get(i).length());
            frame.make(length);
            if (parameters.containsKey(names.get(i))) value = merged(parameters.get(names.get(i)), value);
            parameters.put(names.get(i), value);
        }
        frame.charge(8 + length * placeholders / 256);
        try {
            return SafeUrls.neutralise(BUILDER.buildLink(Syntax.CONTEXT, path, parameters));
        } catch (TemplateProcessingException filledInToAScript) {
            return SafeUrls.BLOCKED;
        }
    }

    private static List<@Nullable Object> merged(@Nullable Object earlier, @Nullable Object later) {
        var all = new ArrayList<@Nullable Object>();
        for (Object value : Arrays.asList(earlier, later)) {
            if (value instanceof List<?> list) all.addAll(list);
            else all.add(value);
        }
        return all;
    }

    /**
     * A link with a constant path, laid out in advance as {@code texts[0] hole[0] texts[1] …}. That holds unless a
     * value is a list, which repeats its parameter.
     */
    record Prepared(Link link, String path, List<String> texts, List<Hole> holes) implements Expr {
        record Hole(int argument, UnaryOperator<String> escape) {}

        @Override
        public String evaluate(Frame frame) {
            @Nullable Object[] arguments = Expr.evaluateAll(link.values, frame);
            for (Object argument : arguments) {
                if (argument instanceof List) return link.build(frame, path, arguments);
            }
            var url = new StringBuilder(64).append(prefix());
            for (int i = 0; i < holes.size(); i++) {
                Hole hole = holes.get(i);
                String value = Values.text(frame, arguments[hole.argument], "");
                frame.make((long) GROWTH * value.length());
                Values.append(frame, url, hole.escape.apply(value));
                url.append(texts.get(i + 1));
            }
            frame.charge(holes.size() + (path.length() >> 5));
            return url.toString();
        }

        @Override
        public String prefix() {
            return texts.getFirst();
        }
    }
}
