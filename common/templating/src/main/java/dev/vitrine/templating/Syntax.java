package dev.vitrine.templating;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.springframework.expression.ParseException;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.thymeleaf.IEngineConfiguration;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.context.ExpressionContext;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.standard.StandardDialect;
import org.thymeleaf.standard.expression.Assignation;
import org.thymeleaf.standard.expression.Each;
import org.thymeleaf.standard.expression.FragmentSignature;
import org.thymeleaf.standard.expression.IStandardExpression;
import org.thymeleaf.standard.expression.StandardExpressionParser;
import org.thymeleaf.standard.expression.StandardExpressions;
import org.thymeleaf.standard.expression.TextLiteralExpression;
import org.thymeleaf.standard.expression.Token;

/** Calls Thymeleaf's and SpEL's expression parsers, which recurse, on input that is small enough for them. */
final class Syntax {
    /** Enough of an engine to parse with. It has no evaluator, so it could not run an expression if asked to. */
    static final IExpressionContext CONTEXT = new ExpressionContext(parsingConfiguration(), Locale.ROOT);

    private static final int MAX_LENGTH = 4096;
    private static final int MAX_OPERATORS = 128;
    private static final int MAX_BRACE_DEPTH = 8;
    private static final int MAX_PARENTHESIS_DEPTH = 32;
    /** Whatever may add a level to a syntax tree. */
    private static final Pattern OPERATOR =
            Pattern.compile("[-+*/%^!?<>=&|.({\\[]|}[$#@]|(?i)\\b(?:and|or|not|div|mod|[gl][te]|n?eq|ne)\\b");

    private static final StandardExpressionParser THYMELEAF = new StandardExpressionParser();
    private static final SpelExpressionParser SPEL = new SpelExpressionParser();

    private Syntax() {}

    static IStandardExpression expression(String source, Context context) {
        return expressionIfAny(source, context).orElseThrow(() -> malformed(source, "an expression", context));
    }

    static Optional<IStandardExpression> expressionIfAny(String source, Context context) {
        return parse(source, context, THYMELEAF::parseExpression);
    }

    static List<Assignation> assignations(String source, Context context) {
        return parse(source, context, (engine, text) -> THYMELEAF.parseAssignationSequence(engine, text, false))
                .orElseThrow(() -> malformed(source, "a list of name=value", context))
                .getAssignations();
    }

    static List<IStandardExpression> sequence(String source, Context context) {
        return parse(source, context, THYMELEAF::parseExpressionSequence)
                .orElseThrow(() -> malformed(source, "a list of expressions", context))
                .getExpressions();
    }

    static Each each(String source, Context context) {
        return parse(source, context, THYMELEAF::parseEach)
                .orElseThrow(() -> malformed(source, "a loop, such as \"item : ${items}\"", context));
    }

    static FragmentSignature signature(String source, Context context) {
        return parse(
                        source,
                        context,
                        (engine, text) -> THYMELEAF.parseFragmentSignature(engine.getConfiguration(), text))
                .orElseThrow(() -> malformed(source, "a fragment's name and parameters", context));
    }

    /** Parses part of an expression that has passed the limits as a whole. */
    static SpelNode spel(String source, Context context) {
        try {
            return SPEL.parseRaw(source).getAST();
        } catch (ParseException e) {
            String cause = e.getSimpleMessage().replaceFirst("^EL\\d+E: ", "");
            throw context.error("cannot read ${" + shortened(source) + "}: " + cause);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw malformed(source, "an expression", context);
        }
    }

    /** A name that is written out, as a word or in quotes. */
    static String name(IStandardExpression expression, String of, Context context) {
        return switch (expression) {
            case TextLiteralExpression text -> text.getValue().getValue();
            case Token token -> String.valueOf(token.getValue());
            default -> throw context.error("the name of " + of + " cannot be computed");
        };
    }

    static String shortened(String text) {
        return text.length() <= 200 ? text : text.substring(0, 200) + "…";
    }

    private static <T> Optional<T> parse(
            String source, Context context, BiFunction<IExpressionContext, String, T> parser) {
        requireSmall(source, context);
        int preprocessing = source.indexOf("__");
        if (preprocessing >= 0 && source.indexOf("__", preprocessing + 2) >= 0) {
            throw context.error("__…__ preprocessing is not allowed; write \\_\\_ for two underscores");
        }
        try {
            return Optional.ofNullable(parser.apply(CONTEXT, source));
        } catch (RuntimeException malformed) {
            // Besides its own exception, the parser throws index and argument errors on odd input.
            return Optional.empty();
        }
    }

    private static void requireSmall(String source, Context context) {
        if (source.length() > MAX_LENGTH) {
            throw context.error("an expression is longer than the limit of " + MAX_LENGTH + " characters");
        }
        long operators = OPERATOR.matcher(source).results().count();
        if (operators > MAX_OPERATORS) {
            throw context.error(
                    "an expression has more than the limit of " + MAX_OPERATORS + " operators and brackets");
        }
        requireNesting(source, '(', ')', MAX_PARENTHESIS_DEPTH, context);
        int deepest = requireNesting(source, '{', '}', MAX_BRACE_DEPTH, context);
        // The parser may read what stands in braces twice, at every level.
        context.compilation()
                .sources
                .spendParsing((source.length() * (1 + operators / 16)) << deepest, context.place());
    }

    private static int requireNesting(String source, char opening, char closing, int limit, Context context) {
        int depth = 0;
        int deepest = 0;
        for (int i = 0; i < source.length(); i++) {
            if (source.charAt(i) == opening) deepest = Math.max(deepest, ++depth);
            if (source.charAt(i) == closing && depth > 0) depth--;
        }
        if (deepest > limit) throw context.error(opening + "…" + closing + " nests deeper than the limit of " + limit);
        return deepest;
    }

    private static TemplateException malformed(String source, String expected, Context context) {
        return context.error("cannot read \"" + shortened(source) + "\" as " + expected);
    }

    private static IEngineConfiguration parsingConfiguration() {
        var engine = new TemplateEngine();
        engine.setCacheManager(null);
        engine.setDialect(new StandardDialect() {
            @Override
            public Map<String, Object> getExecutionAttributes() {
                return Map.of(StandardExpressions.STANDARD_EXPRESSION_PARSER_ATTRIBUTE_NAME, getExpressionParser());
            }
        });
        return engine.getConfiguration();
    }
}
