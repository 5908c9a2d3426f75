package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.standard.expression.AdditionExpression;
import org.thymeleaf.standard.expression.Assignation;
import org.thymeleaf.standard.expression.ConditionalExpression;
import org.thymeleaf.standard.expression.DefaultExpression;
import org.thymeleaf.standard.expression.IStandardExpression;
import org.thymeleaf.standard.expression.IStandardVariableExpression;
import org.thymeleaf.standard.expression.LinkExpression;
import org.thymeleaf.standard.expression.TextLiteralExpression;
import org.unbescape.uri.UriEscape;

/** Compiles {@code @{…}}, and freezes the URLs of assets. */
final class LinkCompiler {
    private static final Pattern ASSET = Pattern.compile("(?s)~?/assets/([^?#]*)(.*)");
    private static final String COMPUTED_ASSET =
            "the path of an asset cannot be computed; choose among whole @{/assets/…} links, or put its URL in the data";
    /** Stands for a value while a link is laid out: escaping leaves it as it is. */
    private static final String HOLE = "0vitrine0hole0";

    private static final Pattern HOLES = Pattern.compile(HOLE + "(\\d+)x");

    private final Context context;

    private LinkCompiler(Context context) {
        this.context = context;
    }

    /** @param base the compiled part before the parameters */
    static Expr compile(LinkExpression expression, Expr base, Context context) {
        return new LinkCompiler(context).compile(expression, base);
    }

    private Expr compile(LinkExpression expression, Expr base) {
        var expressions = new ExpressionCompiler(context);
        var spellings = new HashMap<String, String>();
        var names = new ArrayList<String>();
        var values = new ArrayList<Expr>();
        if (expression.hasParameters()) {
            for (Assignation parameter : expression.getParameters()) {
                String name = Syntax.name(parameter.getLeft(), "a link's parameter", context);
                names.add(spellings.computeIfAbsent(name.toLowerCase(Locale.ROOT), _ -> name));
                values.add(
                        parameter.getRight() == null
                                ? Expr.Constant.NULL
                                : orEmpty(expressions.value(parameter.getRight())));
            }
        }
        if (!(base instanceof Expr.Constant constant)) {
            if (ASSET.matcher(base.prefix()).matches() || mayStartWithAsset(expression.getBase())) {
                throw context.error(COMPUTED_ASSET);
            }
            return new Link(base, names, values);
        }
        String path = frozen(constant.text("").trim());
        if (SafeUrls.isScript(path)) throw context.error("@{…} cannot link to a script");
        var link = new Link(new Expr.Constant(path), names, values);
        if (values.stream().allMatch(Expr.Constant.class::isInstance)) {
            String url = context.evaluate(link::evaluate);
            context.spend(url.length());
            return new Expr.Constant(url);
        }
        boolean regular = spellings.size() == names.size()
                && SafeUrls.startsHarmless(path)
                && !(path.contains("?") && path.contains("{"))
                && !(path + names).contains(HOLE);
        return regular ? prepared(link, path) : link;
    }

    /** A null value gives {@code name=}; only a parameter that is written without one gives {@code name}. */
    private static Expr orEmpty(Expr value) {
        if (value instanceof Expr.Constant) return value.equals(Expr.Constant.NULL) ? new Expr.Constant("") : value;
        return frame -> Objects.requireNonNullElse(value.evaluate(frame), "");
    }

    private String frozen(String path) {
        Matcher asset = ASSET.matcher(path);
        if (!asset.matches()) return path;
        if (asset.group(1).contains("{")) throw context.error(COMPUTED_ASSET);
        String name = asset.group(1);
        // Only an escape that is whole is undone, so "50%.png" can be written as it is named.
        if (!Pattern.compile("%(?!\\p{XDigit}{2})").matcher(name).find()) name = UriEscape.unescapeUriPath(name);
        String url = context.compilation().sources.assetUrl(name, context.place());
        String rest = asset.group(2);
        return url + (url.contains("?") && rest.startsWith("?") ? "&" + rest.substring(1) : rest);
    }

    private static boolean mayStartWithAsset(IStandardExpression base) {
        return switch (base) {
            case TextLiteralExpression text ->
                ASSET.matcher(text.getValue().getValue()).matches();
            case IStandardVariableExpression spel ->
                spel.getExpression().stripLeading().startsWith("'/assets/");
            case AdditionExpression sum -> mayStartWithAsset(sum.getLeft());
            case ConditionalExpression choice ->
                mayStartWithAsset(choice.getThenExpression()) || mayStartWithAsset(choice.getElseExpression());
            case DefaultExpression choice ->
                mayStartWithAsset(choice.getQueriedExpression()) || mayStartWithAsset(choice.getDefaultExpression());
            default -> false;
        };
    }

    /** Has Thymeleaf's builder lay the link out once, with a stand-in for each value. */
    private Expr prepared(Link link, String path) {
        @Nullable Object[] standIns = new Object[link.names().size()];
        for (int i = 0; i < standIns.length; i++)
            standIns[i] = link.values().get(i).equals(Expr.Constant.NULL) ? null : HOLE + i + "x";
        String sample = context.evaluate(frame -> link.build(frame, path, standIns));
        context.spend(sample.length());
        int query = sample.indexOf('?');
        var texts = new ArrayList<String>();
        var holes = new ArrayList<Link.Prepared.Hole>();
        int done = 0;
        for (Matcher hole = HOLES.matcher(sample); hole.find(); done = hole.end()) {
            int argument = Integer.parseInt(hole.group(1));
            UnaryOperator<String> escape;
            if (query >= 0 && hole.start() > query) escape = UriEscape::escapeUriQueryParam;
            else if (path.contains("{" + link.names().get(argument) + "}")) escape = UriEscape::escapeUriPath;
            else escape = UriEscape::escapeUriPathSegment;
            texts.add(sample.substring(done, hole.start()));
            holes.add(new Link.Prepared.Hole(argument, escape));
        }
        texts.add(sample.substring(done));
        return new Link.Prepared(link, path, texts, holes);
    }
}
