package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The methods of values, such as {@code list.size()}. The value itself is argument 0. */
final class Methods {
    static final String NO_REGULAR_EXPRESSIONS = "split() takes a plain text, not a regular expression";

    private record Overload(Class<?> receiver, Method method) {}

    private static final Map<String, List<Overload>> ALL = new HashMap<>();
    /** A regular expression that means just its own characters. Others can run for hours. */
    private static final Pattern PLAIN_SEPARATOR = Pattern.compile("[^\\\\^$.|?*+()\\[\\]{}]+|\\\\\\p{Punct}");

    static {
        define(Object.class, "toString", 0, a -> a.printed(0));
        define(Object.class, "equals", 1, a -> Values.equal(a.frame, a.any(0), a.any(1)));

        define(String.class, "length", 0, a -> a.length(0));
        define(String.class, "isEmpty", 0, a -> a.length(0) == 0);
        define(String.class, "isBlank", 0, a -> a.text(0).isBlank());
        define(String.class, "trim", 0, a -> a.text(0).trim());
        define(String.class, "strip", 0, a -> a.text(0).strip());
        define(String.class, "toUpperCase", 0, a -> a.text(0).toUpperCase(Locale.ROOT));
        define(String.class, "toLowerCase", 0, a -> a.text(0).toLowerCase(Locale.ROOT));
        define(
                String.class,
                "equalsIgnoreCase",
                1,
                a -> a.any(1) != null && a.text(0).equalsIgnoreCase(a.text(1)));
        define(String.class, "startsWith", 1, a -> a.text(0).startsWith(a.text(1)));
        define(String.class, "endsWith", 1, a -> a.text(0).endsWith(a.text(1)));
        define(String.class, "contains", 1, a -> a.text(0).contains(soughtText(a)));
        define(String.class, "indexOf", 1, a -> a.text(0).indexOf(soughtText(a)));
        define(String.class, "lastIndexOf", 1, a -> a.text(0).lastIndexOf(soughtText(a)));
        define(String.class, "charAt", 1, a -> String.valueOf(a.text(0).charAt(a.integer(1))));
        define(String.class, "substring", 1, a -> a.text(0).substring(a.integer(1)));
        define(String.class, "substring", 2, a -> a.text(0).substring(a.integer(1), a.integer(2)));
        define(String.class, "concat", 1, a -> Decimals.concat(a.frame, a.text(0), a.text(1)));
        define(String.class, "split", 1, Methods::split);
        define(String.class, "replace", 2, a -> {
            a.payForReplacing();
            return a.text(0).replace(soughtText(a), a.text(2));
        });
        define(String.class, "repeat", 1, a -> {
            a.frame.make((long) a.length(0) * Math.max(0, a.integer(1)));
            return a.text(0).repeat(a.integer(1));
        });

        define(List.class, "size", 0, a -> a.list(0).size());
        define(List.class, "isEmpty", 0, a -> a.list(0).isEmpty());
        define(List.class, "get", 1, a -> Members.item(a.list(0), a.integer(1)));
        define(List.class, "contains", 1, a -> Members.indexOf(a.frame, a.list(0), a.any(1)) >= 0);
        define(List.class, "indexOf", 1, a -> Members.indexOf(a.frame, a.list(0), a.any(1)));
        define(List.class, "subList", 2, a -> a.copy(a.list(0).subList(a.integer(1), a.integer(2))));
        define(List.class, "reversed", 0, a -> a.copy(a.list(0).reversed()));
        getters(List.class, "getFirst", "getLast");

        define(Map.class, "size", 0, a -> a.map(0).size());
        define(Map.class, "isEmpty", 0, a -> a.map(0).isEmpty());
        define(Map.class, "get", 1, a -> Members.get(a.frame, a.map(0), a.any(1)));
        define(Map.class, "containsKey", 1, a -> Members.containsKey(a.frame, a.map(0), a.any(1)));
        define(Map.class, "keySet", 0, a -> a.copy(a.map(0).keySet()));
        define(Map.class, "values", 0, a -> a.copy(a.map(0).values()));
        define(Map.class, "entrySet", 0, a -> a.copy(a.map(0).entrySet()));
        define(
                Map.class,
                "getOrDefault",
                2,
                a -> Members.containsKey(a.frame, a.map(0), a.any(1)) ? a.map(0).get(a.any(1)) : a.any(2));
        getters(Map.Entry.class, "getKey", "getValue");

        define(Number.class, "intValue", 0, a -> number(a).intValue());
        define(Number.class, "longValue", 0, a -> number(a).longValue());
        define(Number.class, "doubleValue", 0, a -> number(a).doubleValue());
        define(Number.class, "signum", 0, a -> SpelOperator.decimal(number(a)).signum());
        define(
                Number.class,
                "toPlainString",
                0,
                a -> SpelOperator.decimal(number(a)).toPlainString());
        define(
                Number.class,
                "stripTrailingZeros",
                0,
                a -> SpelOperator.decimal(number(a)).stripTrailingZeros());

        getters(Loop.Status.class, "getIndex", "getCount", "getSize", "getCurrent");
        getters(Loop.Status.class, "isFirst", "isLast", "isOdd", "isEven");
        getters(Locale.class, "getLanguage", "getCountry");
        define(Locale.class, "toLanguageTag", 0, a -> a.frame.scope.locale().toLanguageTag());
    }

    private Methods() {}

    /** The method with that name and number of arguments, for whichever type of value has it. */
    static Optional<Method> find(String name, int arity) {
        return Optional.ofNullable(ALL.get(name + "/" + arity)).map(overloads -> arguments -> {
            Object receiver = arguments.any(0);
            for (Overload overload : overloads) {
                if (overload.receiver.isInstance(receiver)) return overload.method.call(arguments);
            }
            throw new Fault("cannot call " + name + "() on " + Values.kind(receiver));
        });
    }

    static boolean isPlainSeparator(String separator) {
        return PLAIN_SEPARATOR.matcher(separator).matches();
    }

    private static void define(Class<?> receiver, String name, int arity, Method method) {
        ALL.computeIfAbsent(name + "/" + arity, _ -> new ArrayList<>()).add(new Overload(receiver, method));
    }

    private static void getters(Class<?> receiver, String... names) {
        for (String name : names) {
            String property = name.replaceFirst("get|is", "").toLowerCase(Locale.ROOT);
            define(receiver, name, 0, a -> Members.property(a.frame, a.any(0), property));
        }
    }

    /** Java would take a number here for a character's code. */
    private static String soughtText(Arguments a) {
        if (!(a.any(1) instanceof String)) throw Conversions.mismatch("a text", a.any(1));
        return a.sought(1);
    }

    private static Number number(Arguments a) {
        return Conversions.required(a.number(0), "a number");
    }

    private static List<String> split(Arguments a) {
        String separator = a.sought(1);
        if (!isPlainSeparator(separator)) throw new Fault(NO_REGULAR_EXPRESSIONS);
        a.frame.charge(8L + a.length(0) / 2 + separator.length());
        return List.of(a.text(0).split(separator, 0));
    }
}
