package dev.vitrine.heterogeneous.source;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in each {@code ${NAME}} of a source's settings. Vitrine's own variables hold its secrets, and are refused. */
record Variables(String source, Function<String, @Nullable String> environment) implements UnaryOperator<String> {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}]*)}");

    @Override
    public String apply(String text) {
        return VARIABLE.matcher(text).replaceAll(use -> Matcher.quoteReplacement(valueOf(use.group(1))));
    }

    private String valueOf(String name) {
        if (!name.matches("(?!VITRINE_|SPRING_)[A-Z][A-Z0-9_]*")) {
            throw new IllegalArgumentException("The source " + source + " uses ${" + name
                    + "}. A variable's name is in capitals, and begins with neither VITRINE_ nor SPRING_.");
        }
        if (environment.apply(name) instanceof String value) return value;
        throw new IllegalArgumentException("The source " + source + " needs the environment variable " + name + ".");
    }
}
